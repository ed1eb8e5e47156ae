import type { ExperienceHero } from '@arbolitos/domain/content/experience.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../primitives/ArrowLink/ArrowLink.tsx';
import { Image } from '../../primitives/Image/Image.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { ChallengeFacts } from '../../sections/experiences/ChallengeFacts/ChallengeFacts.tsx';
import {
  NextEditionNotice,
  type EditionProps,
} from '../../sections/experiences/NextEditionNotice/NextEditionNotice.tsx';
import {
  RegistrationForm,
  type RegistrationFormProps,
} from '../../sections/experiences/RegistrationForm/RegistrationForm.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { column, leafShape } from '../../tokens/mixins.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { color, fontSize, media, radius, shadow, space } from '../../tokens/tokens.ts';

export interface RegisterScreenContent extends ScreenProps, EditionProps {
  /** The page's title, subtitle and picture. */
  intro: ExperienceHero;
}

export interface RegisterScreenProps extends RegisterScreenContent, RegistrationFormProps {}

const Band = styled(Section)`
  padding-top: calc(${space.section} / 2);
`;

// The form follows the heading on a phone, and stands beside all the rest on a wide screen.
const Columns = styled.div`
  ${column(space[6], space[9])}

  ${media.lg} {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    align-items: start;
  }
`;

const Heading = styled.div`
  h1 {
    margin-block: ${space[2]} ${space[4]};
    font-size: calc(${fontSize.title} * 1.15);
  }
  p {
    color: ${tone.muted};
    font-size: ${fontSize.lg};
    line-height: 1.5;
  }
`;

const FormCard = styled.div`
  ${surface('white')}
  ${column(space[5])}
  padding: ${space[6]} min(${space[7]}, ${space.gutter});
  border-radius: ${radius.lg};
  box-shadow: ${shadow.card};

  h2 {
    font-size: ${fontSize.xxl};
  }
  ${media.lg} {
    grid-area: 1 / 2 / span 2;
  }
`;

const Poster = styled.div`
  ${leafShape}
  --focus: 50% 60%;
  overflow: hidden;
  background: ${color.forest};
`;

/** Registration for the Lemon Challenge: the form, beside what the team is signing up for. */
export function RegisterScreen({
  organization,
  edition,
  isOver,
  next,
  intro,
  ...form
}: RegisterScreenProps): ReactElement {
  const { t } = useTranslation('registration');
  const path = usePath();
  return (
    <PageLayout organization={organization} route="register">
      <Band surface="sand">
        <Columns>
          <Heading>
            <ArrowLink direction="back" href={path('challengeLanding', edition.year?.toString())}>
              {edition.name}
            </ArrowLink>
            <h1>{intro.title}</h1>
            <p>{intro.subtitle}</p>
          </Heading>
          <FormCard>
            <h2>{t('formTitle')}</h2>
            <NextEditionNotice edition={edition} isOver={isOver} next={next} />
            <RegistrationForm {...form} />
          </FormCard>
          <Poster>
            <Image picture={intro.picture} ratio="3 / 2" sizes="(min-width: 1024px) 560px, 90vw" />
            <ChallengeFacts edition={edition} surface="forest" />
          </Poster>
        </Columns>
      </Band>
    </PageLayout>
  );
}
