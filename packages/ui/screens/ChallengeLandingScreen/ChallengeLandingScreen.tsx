import type { Challenge } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Paragraphs } from '../../primitives/Paragraphs/Paragraphs.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../primitives/Split/Split.tsx';
import { ChallengeActions } from '../../sections/experiences/ChallengeActions/ChallengeActions.tsx';
import { ChallengeBibs } from '../../sections/experiences/ChallengeBibs/ChallengeBibs.tsx';
import { ChallengeFormat } from '../../sections/experiences/ChallengeFormat/ChallengeFormat.tsx';
import { ChallengeKickoff } from '../../sections/experiences/ChallengeKickoff/ChallengeKickoff.tsx';
import { ChallengeOrganizers } from '../../sections/experiences/ChallengeOrganizers/ChallengeOrganizers.tsx';
import { ChallengeVenue } from '../../sections/experiences/ChallengeVenue/ChallengeVenue.tsx';
import type { EditionProps } from '../../sections/experiences/NextEditionNotice/NextEditionNotice.tsx';
import type { ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { MAIN_ID, PageStart } from '../../sections/layout/PageStart/PageStart.tsx';
import { chequered, sportType } from '../../tokens/sport.ts';
import { color, fontSize } from '../../tokens/tokens.ts';
import { ANCHORS } from './anchors.ts';
import { LandingFooter } from './LandingFooter.tsx';
import { LandingHeader } from './LandingHeader.tsx';

export interface ChallengeLandingScreenProps extends ScreenProps, EditionProps {
  /** How it is played. */
  rules: Challenge['rules'];
  /** The page's own texts, pictures and brochure. */
  landing: Challenge['landing'];
}

const Main = styled.main`
  outline: none;

  h2,
  h3 {
    ${sportType}
    line-height: 1.08;
  }
`;

const Lead = styled(Paragraphs)`
  font-size: ${fontSize.lg};
`;

const FinishLine = styled.div`
  ${chequered(color.paper, color.forest)}
`;

/** The Lemon Challenge's standalone page, with a header, footer and voice of its own. */
export function ChallengeLandingScreen({
  organization,
  edition,
  isOver,
  next,
  rules,
  landing,
}: ChallengeLandingScreenProps): ReactElement {
  const actions = <ChallengeActions {...{ edition, isOver, next }} brochure={landing.brochure} />;
  return (
    <>
      <PageStart hasSamples={organization.hasSamples} />
      <LandingHeader edition={edition} />
      <Main id={MAIN_ID} tabIndex={-1}>
        <ChallengeKickoff edition={edition} title={landing.title} picture={landing.picture}>
          {actions}
        </ChallengeKickoff>
        <Section id={ANCHORS.about}>
          <Split $columns="5fr 7fr" $align="start">
            <SectionHeading title={landing.about.title} />
            <Lead paragraphs={landing.about.paragraphs} />
          </Split>
        </Section>
        <ChallengeFormat rules={rules} />
        <ChallengeBibs id={ANCHORS.benefits} benefits={landing.benefits} />
        <ChallengeVenue id={ANCHORS.venue} edition={edition} venue={landing.venue} />
        <ChallengeOrganizers id={ANCHORS.organizers} organizers={landing.organizers} />
        <FinishLine />
        <Section surface="forest">
          <Split>
            <SectionHeading title={landing.call.title} intro={landing.call.text} />
            {actions}
          </Split>
        </Section>
      </Main>
      <LandingFooter organization={organization} landing={landing} />
    </>
  );
}
