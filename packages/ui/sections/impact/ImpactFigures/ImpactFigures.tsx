import type { Care } from '@arbolitos/domain/content/care.ts';
import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import { DEFAULT_LANGUAGE } from '@arbolitos/domain/language.ts';
import type { Impact } from '@arbolitos/domain/life/shapes.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { holdScreen } from '../../../tokens/mixins.ts';
import { TreeMap } from '../../trees/TreeMap/TreeMap.tsx';
import { ImpactBreakdown } from '../ImpactBreakdown/ImpactBreakdown.tsx';
import { TreeTallies } from '../TreeTallies/TreeTallies.tsx';
import { CarbonEstimate } from './CarbonEstimate.tsx';

export interface ImpactFiguresProps {
  /** The figures, or why they are not here yet. */
  impact: LoadState<Impact>;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** The factor for an estimate of carbon, and its source. Without it, there is no such figure. */
  carbon?: Care['carbon'];
  /** Loads the figures again. */
  onRetry?: () => void;
}

const Root = styled.div<{ $isLoading: boolean }>`
  ${({ $isLoading }) => $isLoading && holdScreen}
`;

const hasTrees = ({ total }: Impact): boolean => total.given + total.planted > 0;

/**
 * All the organisation's trees: the totals, the map, and the figures by project, species and year.
 *
 * **Use something else** for one project: `ProjectFigures`.
 *
 * **Keyboard and screen readers:** a region with a level 2 heading for each part.
 */
export function ImpactFigures({ impact, projects, carbon, onRetry }: ImpactFiguresProps): ReactElement {
  const { t } = useTranslation('impact');
  const { t: figures } = useTranslation('figures');
  const path = usePath();

  function totals(data: Impact): ReactElement {
    if (!hasTrees(data))
      return (
        <Notice actions={<ButtonLink href={path('donate')}>{t('give')}</ButtonLink>}>{t('empty')}</Notice>
      );
    const surviving = data.total.survival?.surviving ?? 0;
    return (
      <Stack $gap={6}>
        <TreeTallies figures={data.total} />
        {carbon && surviving > 0 && <CarbonEstimate carbon={carbon} surviving={surviving} />}
      </Stack>
    );
  }

  function details({ total, map, roundedToMetres, byProject, bySpecies, byYear }: Impact): ReactElement {
    const size = (row: Impact['byProject'][number]): number =>
      row.projectSlug ? row.planted + row.waiting : -1;
    const projectRows = [...byProject]
      .sort((a, b) => size(b) - size(a))
      .map((row) => {
        const project = projects.find(({ slug }) => slug === row.projectSlug);
        // A project that the site no longer lists has no page, but its trees still count.
        const name = project?.name ?? row.projectSlug ?? t('project.none');
        return { ...row, name, href: project && path('project', project.slug) };
      });
    return (
      <>
        {total.planted > 0 && (
          <Section surface="forest" ridge heading={{ title: t('map.title'), intro: t('map.intro') }}>
            {/* The totals have just said how many wait. */}
            <TreeMap
              trees={{ ...map, waiting: 0 }}
              projects={projects}
              label={t('map.label')}
              roundedToMetres={roundedToMetres}
              tall
            />
          </Section>
        )}
        <ImpactBreakdown by="project" rows={projectRows} />
        <ImpactBreakdown
          by="species"
          surface="sand"
          rows={bySpecies.map((row) => ({
            ...row,
            ...(row.species ? { name: row.species, lang: DEFAULT_LANGUAGE } : { name: t('species.none') }),
          }))}
        />
        <ImpactBreakdown by="year" rows={byYear.map((row) => ({ ...row, name: String(row.year) }))} />
      </>
    );
  }

  return (
    <Root $isLoading={impact.status === 'loading'}>
      <Section heading={{ title: t('totals') }}>
        <Loaded state={impact} failure={figures('failed')} onRetry={onRetry}>
          {totals}
        </Loaded>
      </Section>
      {impact.status === 'ready' && hasTrees(impact.data) && details(impact.data)}
    </Root>
  );
}
