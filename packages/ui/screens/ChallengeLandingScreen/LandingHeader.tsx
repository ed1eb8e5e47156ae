import type { ChallengeEdition } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Container } from '../../primitives/Container/Container.tsx';
import { Image } from '../../primitives/Image/Image.tsx';
import { LanguageToggle } from '../../sections/layout/LanguageToggle/LanguageToggle.tsx';
import { bareList } from '../../tokens/mixins.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { fontSize, media, space } from '../../tokens/tokens.ts';
import { ANCHORS } from './anchors.ts';

const Root = styled.header`
  ${surface('night')}
`;

const Bar = styled(Container)`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  column-gap: ${space[5]};
  padding-top: ${space[3]};

  > a {
    margin-right: calc(-1 * ${space[4]});
  }
  nav {
    grid-area: 2 / 1 / auto / -1;
  }
  ul {
    ${bareList}
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: ${space[2]};
  }
  nav a {
    display: block;
    padding-block: ${space[3]};
    color: ${tone.heading};
    font-size: ${fontSize.xs};
    font-weight: 800;
    text-decoration: none;

    &:hover {
      color: ${tone.accent};
      text-decoration: underline;
    }
  }
  ${media.md} {
    grid-template-columns: 1fr auto auto;
    padding-block: ${space[4]};

    nav {
      grid-area: auto;
    }
    ul {
      column-gap: ${space[6]};
    }
    nav a {
      font-size: ${fontSize.sm};
    }
  }
`;

const Mark = styled(Image)`
  width: 9rem;
`;

export function LandingHeader({ edition }: { edition: ChallengeEdition }): ReactElement {
  const { t } = useTranslation('experiences');
  const sections = Object.keys(ANCHORS) as (keyof typeof ANCHORS)[];
  return (
    <Root>
      <Bar>
        <Mark picture={{ ...edition.logo, alt: edition.name }} fit="contain" priority sizes="9rem" />
        <nav aria-label={t('landing.sections')}>
          <ul>
            {sections.map((section) => (
              <li key={section}>
                <a href={`#${ANCHORS[section]}`}>{t(`landing.${section}`)}</a>
              </li>
            ))}
          </ul>
        </nav>
        <LanguageToggle page={{ route: 'challengeLanding', slug: edition.year?.toString() }} />
      </Bar>
    </Root>
  );
}
