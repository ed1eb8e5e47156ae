import type { DonationCardContent, ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { Forest } from '@arbolitos/domain/forests/records.ts';
import type { ReportChoice } from '@arbolitos/domain/forests/report.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useRef, type ComponentType, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useAsync } from '../../hooks/useAsync.ts';
import { useGiveLink } from '../../hooks/useForestLinks.ts';
import { useStirred } from '../../hooks/useStirred.ts';
import { ForestAbsent } from '../../sections/forests/ForestAbsent/ForestAbsent.tsx';
import { ForestGivers } from '../../sections/forests/ForestGivers/ForestGivers.tsx';
import { ForestGiving } from '../../sections/forests/ForestGiving/ForestGiving.tsx';
import { ForestHero } from '../../sections/forests/ForestHero/ForestHero.tsx';
import { ForestInvitation } from '../../sections/forests/ForestInvitation/ForestInvitation.tsx';
import { ForestReport } from '../../sections/forests/ForestReport/ForestReport.tsx';
import { ForestShare } from '../../sections/forests/ForestShare/ForestShare.tsx';
import { ForestStory } from '../../sections/forests/ForestStory/ForestStory.tsx';
import { ForestTrees } from '../../sections/forests/ForestTrees/ForestTrees.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { space } from '../../tokens/tokens.ts';

/** What the screen gives to the form that it loads. They are props of `DonationWizard`. */
export interface ForestWizardProps {
  /** The forest's slug. */
  forest: string;
  /** The `forest` is known to take gifts, so the form can say that this one counts for it. */
  isForestOpen?: boolean;
  /** Who receives the money. */
  organizationName?: string;
  /** The ways to give. */
  cards: DonationCardContent[];
  /** Left out when the forest has its own project. */
  projects?: ProjectName[];
}

export interface ForestScreenContent extends ScreenProps {
  /** The ways to give, in order. */
  cards: DonationCardContent[];
  /** Every project. */
  projects: ProjectName[];
}

export interface ForestScreenProps extends ForestScreenContent {
  /** The forest. It is null when it is unknown or hidden. */
  forest: LoadState<Forest | null>;
  /** The slug in the address, for the language toggle while there is no forest. */
  slug?: string;
  /** How shared addresses begin, such as `https://example.org`. This site by default. */
  origin?: string;
  /** Loads the forest again after a failure. */
  onRetry?: () => void;
  /** Fetches the form, once the visitor scrolls, touches or types. Keep it the same between renders. Without it, gifts are made on the donation page. */
  loadWizard?: () => Promise<ComponentType<ForestWizardProps>>;
  /** The address of a forest's impact report, which a company's page then offers. */
  reportUrl?: (slug: string, choice: ReportChoice) => string;
}

const Giving = styled.div`
  outline: none;
  /* The band's own padding is room enough under the header. */
  scroll-margin-top: calc(-1 * ${space[7]});
`;

/** The page of a campaign, a company's forest or a personal one: its progress, story, givers and trees, and the form that gives to it. */
export function ForestScreen({
  organization,
  cards,
  projects,
  forest: state,
  slug,
  origin,
  onRetry,
  loadWizard,
  reportUrl,
}: ForestScreenProps): ReactElement {
  const giveLink = useGiveLink();
  const giving = useRef<HTMLDivElement>(null);
  const forest = state.status === 'ready' ? state.data : null;
  const load = useStirred() && forest?.isOpen ? loadWizard : undefined;
  const { state: script, retry } = useAsync(load);

  if (!forest) {
    return (
      <PageLayout
        organization={organization}
        route={slug ? 'forest' : 'forests'}
        slug={slug}
        donateHref={state.status === 'ready' ? undefined : giveLink(slug)}
      >
        <ForestAbsent
          reason={state.status === 'ready' ? 'unknown' : state.status}
          slug={slug}
          onRetry={onRetry}
        />
        {state.status === 'ready' && <ForestInvitation />}
      </PageLayout>
    );
  }

  const showForm = (): void => {
    giving.current?.scrollIntoView({ block: 'start' });
    giving.current?.focus({ preventScroll: true });
  };
  const wizard: LoadState<ReactElement> =
    script.status === 'ready'
      ? {
          status: 'ready',
          data: (
            <script.data
              forest={forest.slug}
              isForestOpen
              organizationName={organization.legalName}
              cards={cards}
              projects={forest.projectSlug ? undefined : projects}
            />
          ),
        }
      : script;

  return (
    <PageLayout
      organization={organization}
      route="forest"
      slug={forest.slug}
      donateHref={forest.isOpen ? giveLink(forest.slug) : undefined}
    >
      <ForestHero forest={forest} origin={origin} onGive={loadWizard && showForm} />
      <ForestStory forest={forest} projects={projects} organizationName={organization.name} />
      <ForestGivers forest={forest} />
      {forest.planted && <ForestTrees planted={forest.planted} projects={projects} />}
      {forest.kind === 'company' && reportUrl && (
        <ForestReport reportUrl={(choice) => reportUrl(forest.slug, choice)} />
      )}
      <ForestShare forest={forest} origin={origin} />
      {forest.isOpen && loadWizard && (
        <Giving ref={giving} tabIndex={-1}>
          <ForestGiving slug={forest.slug} wizard={load && wizard} onRetry={retry} />
        </Giving>
      )}
      <ForestInvitation />
    </PageLayout>
  );
}
