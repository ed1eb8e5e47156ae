import type { Challenge } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ArrowLink } from '../../primitives/ArrowLink/ArrowLink.tsx';
import { ButtonLink } from '../../primitives/ButtonLink/ButtonLink.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { ChallengeBenefits } from '../../sections/experiences/ChallengeBenefits/ChallengeBenefits.tsx';
import { ChallengeFacts } from '../../sections/experiences/ChallengeFacts/ChallengeFacts.tsx';
import { ChallengeFormat } from '../../sections/experiences/ChallengeFormat/ChallengeFormat.tsx';
import { ChallengeHero } from '../../sections/experiences/ChallengeHero/ChallengeHero.tsx';
import { EnquiryBanner } from '../../sections/experiences/EnquiryBanner/EnquiryBanner.tsx';
import { ExperienceIntro } from '../../sections/experiences/ExperienceIntro/ExperienceIntro.tsx';
import {
  NextEditionNotice,
  type EditionProps,
} from '../../sections/experiences/NextEditionNotice/NextEditionNotice.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface ChallengeScreenProps extends ScreenProps, EditionProps {
  /** How it is played. */
  rules: Challenge['rules'];
  /** The page's own texts and pictures. */
  page: Challenge['page'];
}

/** The Lemon Challenge among the experiences: what it is, how it is played and how to enter. */
export function ChallengeScreen({
  organization,
  edition,
  isOver,
  next,
  rules,
  page,
}: ChallengeScreenProps): ReactElement {
  const { t } = useTranslation('experiences');
  const path = usePath();
  const notice = <NextEditionNotice edition={edition} isOver={isOver} next={next} />;
  return (
    <PageLayout organization={organization} route="lemonChallenge">
      <ChallengeHero edition={edition} picture={page.picture} />
      <Section>
        <ExperienceIntro
          passage={page.intro}
          afterword={
            <>
              {notice}
              <ArrowLink href={path('challengeLanding', edition.year?.toString())}>
                {t('challenge.seeLanding')}
              </ArrowLink>
            </>
          }
        >
          <ChallengeFacts title={page.detailsTitle} edition={edition} />
        </ExperienceIntro>
      </Section>
      <ChallengeFormat rules={rules} />
      <ChallengeBenefits benefits={page.benefits} />
      <EnquiryBanner
        enquiry={page.enquiry}
        contact={organization.contact}
        notice={notice}
        action={
          <ButtonLink variant="primary" href={path('register')}>
            {t('challenge.register')}
          </ButtonLink>
        }
        closing={page.closing}
      />
    </PageLayout>
  );
}
