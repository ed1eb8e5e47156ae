import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../primitives/ArrowLink/ArrowLink.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { Stack } from '../../primitives/Stack/Stack.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { NewForest, type NewForestProps } from '../../sections/forests/NewForest/NewForest.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { column, gridList } from '../../tokens/mixins.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { font, fontSize, media, radius, space } from '../../tokens/tokens.ts';

export interface NewForestScreenContent extends ScreenProps, Pick<NewForestProps, 'pictures'> {}

export interface NewForestScreenProps extends NewForestScreenContent, NewForestProps {}

const STEPS = ['confirm', 'share', 'plant'] as const;

const Band = styled(Section)`
  padding-top: calc(${space.section} / 2);
`;

// The form follows the heading on a phone, and stands beside all the rest on a wide screen.
const Columns = styled.div`
  ${column(space[6], space[9])}

  h1 {
    font-size: calc(${fontSize.title} * 1.15);
  }
  h1 + p {
    color: ${tone.muted};
    font-size: ${fontSize.lg};
    line-height: 1.5;
  }
  ${media.lg} {
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    align-items: start;

    > :nth-child(2) {
      grid-area: 1 / 2 / span 2;
    }
    > :last-child {
      position: sticky;
      top: calc(${space[9]} + ${space[4]});
    }
  }
`;

const Steps = styled.ol`
  ${gridList(space[5])}
  counter-reset: step;

  li {
    position: relative;
    padding-left: calc(${space[7]} + ${space[2]});
    counter-increment: step;
  }
  li::before {
    ${surface('forest')}
    content: counter(step);
    position: absolute;
    left: 0;
    width: 2.5rem;
    border-radius: ${radius.pill};
    font: 600 ${fontSize.lg} / 2.5rem ${font.display};
    text-align: center;
  }
  strong {
    display: block;
    color: ${tone.heading};
  }
`;

/** Where a visitor opens a personal forest: the form, beside what happens next. */
export function NewForestScreen({ organization, ...form }: NewForestScreenProps): ReactElement {
  const { t } = useTranslation('personalForest');
  const path = usePath();
  return (
    <PageLayout organization={organization} route="newForest">
      <Band surface="sand">
        <Columns>
          <Stack $gap={3}>
            <h1>{t('new.title')}</h1>
            <p>{t('new.subtitle')}</p>
          </Stack>
          <NewForest {...form} />
          <Stack $gap={6}>
            <Steps>
              {STEPS.map((step) => (
                <li key={step}>
                  <strong>{t(`new.steps.${step}.title`)}</strong> {t(`new.steps.${step}.text`)}
                </li>
              ))}
            </Steps>
            <div>
              <ArrowLink href={path('myForest')}>{t('new.haveOne')}</ArrowLink>
            </div>
          </Stack>
        </Columns>
      </Band>
    </PageLayout>
  );
}
