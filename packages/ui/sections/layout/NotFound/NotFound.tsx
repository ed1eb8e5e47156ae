import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { eyebrow, wrappingRow } from '../../../tokens/mixins.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';

export interface NotFoundProps {
  /** The title, explanation and picture. */
  intro: PageIntro;
}

const Words = styled.div`
  display: grid;
  gap: ${space[4]};

  span {
    ${eyebrow}
  }
  p {
    font-size: ${fontSize.lg};
  }
  div {
    ${wrappingRow(space[3])}
    margin-top: ${space[2]};
  }
`;

/**
 * Says that an address leads nowhere, and offers the way home or to the projects.
 *
 * **Use something else** when a page exists but its data failed: `Notice`.
 *
 * **Keyboard and screen readers:** the page's level 1 heading and two links.
 */
export function NotFound({ intro: { title, subtitle, picture } }: NotFoundProps): ReactElement {
  const { t } = useTranslation('notFound');
  const path = usePath();
  return (
    <Section>
      <Split>
        <Words>
          <span>{t('code')}</span>
          <h1>{title}</h1>
          <p>{subtitle}</p>
          <div>
            <ButtonLink variant="primary" href={path('home')}>
              {t('home')}
            </ButtonLink>
            <ButtonLink variant="outline" href={path('projects')}>
              {t('projects')}
            </ButtonLink>
          </div>
        </Words>
        {picture && (
          <LeafImage picture={picture} ratio="4 / 3" priority sizes="(min-width: 768px) 560px, 90vw" />
        )}
      </Split>
    </Section>
  );
}
