import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Section } from '../../primitives/Section/Section.tsx';
import { MyForest, type MyForestProps } from '../../sections/forests/MyForest/MyForest.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { tone } from '../../tokens/surfaces.ts';
import { fontSize, space } from '../../tokens/tokens.ts';

export interface MyForestScreenContent extends ScreenProps, Pick<MyForestProps, 'pictures'> {}

export interface MyForestScreenProps extends MyForestScreenContent, MyForestProps {}

// No tall header, so that sharing is on a phone's first screen.
const Band = styled(Section)`
  padding-top: calc(${space.section} / 2);

  h1 {
    font-size: ${fontSize.title};
  }
  h1 + p {
    margin-block: ${space[2]} ${space[5]};
    color: ${tone.muted};
  }
`;

/** The page that the links in an owner's e-mails open. */
export function MyForestScreen({ organization, ...props }: MyForestScreenProps): ReactElement {
  const { t } = useTranslation('personalForest');
  return (
    <PageLayout organization={organization} route="myForest">
      <Band narrow>
        <h1>{t('title')}</h1>
        <p>{t('subtitle')}</p>
        <MyForest {...props} />
      </Band>
    </PageLayout>
  );
}
