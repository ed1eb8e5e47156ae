import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { faWhatsapp } from '@fortawesome/free-brands-svg-icons/faWhatsapp';
import { Sprout } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useForestLinks, useGiveLink } from '../../../hooks/useForestLinks.ts';
import { BrandIcon } from '../../../primitives/BrandIcon/BrandIcon.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { column, eyebrow, leafShape, smallPrint, wrappingRow } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { fontSize, media, radius, shadow, space } from '../../../tokens/tokens.ts';
import { ForestProgress } from '../ForestProgress/ForestProgress.tsx';
import { ForestStanding } from '../ForestStanding/ForestStanding.tsx';

export interface ForestHeroProps {
  /** Its picture, title and figures. */
  forest: ForestSummary;
  /** How the shared address begins, such as `https://example.org`. This site by default. */
  origin?: string;
  /** Takes the visitor to a form on this page. Without it, the button leads to the donation page. */
  onGive?: () => void;
}

/** From this many characters, a title is set smaller. */
const LONG_TITLE = 36;

const Root = styled.div`
  ${surface('forest')}
  position: relative;
  padding-bottom: ${space[8]};

  ${media.md} {
    padding-block: ${space[6]} ${space[9]};
  }
`;

const View = styled.div`
  --focus: 50% 62%;
  position: relative;
  height: 54vw;
  margin-inline: calc(-1 * ${space.gutter});

  ${media.md} {
    ${leafShape}
    height: min(27vw, 22rem);
    margin: 0;
    overflow: hidden;

    > svg {
      display: none;
    }
  }
`;

const Columns = styled(Container)`
  ${column(space[5])}

  ${media.md} {
    grid-template-columns: minmax(0, 1fr) min(46%, 29rem);
    align-items: start;
    gap: ${space[7]};
  }
`;

const Words = styled.div<{ $isLong: boolean }>`
  ${column(space[2])}
  padding-top: ${space[3]};

  > p {
    ${eyebrow}
  }
  h1 {
    font-size: ${({ $isLong }) => ($isLong ? fontSize.title : fontSize.hero)};
    line-height: 1.08;
  }
  ${media.md} {
    gap: ${space[3]};
    padding-top: ${space[5]};
  }
`;

const CompanyLogo = styled.div`
  ${surface('white')}
  position: relative;
  width: clamp(8.5rem, 15vw, 11rem);
  margin-block: calc(-1 * clamp(3.75rem, 8vw, 6rem)) ${space[2]};
  padding: ${space[3]};
  border-radius: ${radius.md};
  box-shadow: ${shadow.raised};

  ${media.md} {
    margin-left: ${space[5]};
  }
`;

const Sheet = styled.div`
  ${surface('white')}
  ${column(space[4])}
  padding: ${space[4]};
  border-radius: ${radius.lg};
  box-shadow: ${shadow.raised};

  ${media.md} {
    padding: ${space[5]};
  }
`;

const Standing = styled.div`
  ${wrappingRow(space[2], space[3])}
  align-items: center;
  justify-content: space-between;

  > p {
    ${smallPrint}
    line-height: 1.4;
  }
`;

const Actions = styled.div`
  ${column(space[2])}
`;

/**
 * Opens a forest's page: its picture, a company's logo, its title, its progress, and the buttons to give and to share. A forest that has closed says so, and its button gives without it.
 *
 * **Use something else** to lead to a forest from another page: `ForestCard` or `FeaturedForest`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading, in the forest's own language. Both buttons are links, so they work before any script.
 */
export function ForestHero({ forest, origin, onGive }: ForestHeroProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const { t: shared } = useTranslation('forests');
  const giveLink = useGiveLink();
  const { whatsapp } = useForestLinks(forest, origin);
  const { slug, kind, language, title, picture, logoUrl, trees, goal, isOpen } = forest;

  function remark(): string {
    if (!isOpen) return t('hero.ended');
    if (trees >= goal) return t('hero.reached');
    return trees === 0 ? t('hero.first') : t('hero.missing', { count: goal - trees });
  }
  const giveHere = (event: MouseEvent): void => {
    if (!onGive || !isOpen || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onGive();
  };

  return (
    <Root>
      <Columns>
        <div>
          <View>
            <Image
              key={picture.src}
              picture={picture}
              fill
              priority
              sizes="(min-width: 768px) 700px, 100vw"
            />
            <Ridge placement="foot" />
          </View>
          <Words $isLong={title.length > LONG_TITLE}>
            {logoUrl && (
              <CompanyLogo>
                <Image
                  picture={{ src: logoUrl, alt: t('hero.logo', { title }) }}
                  ratio="2 / 1"
                  fit="contain"
                />
              </CompanyLogo>
            )}
            <p>{shared(`kinds.${kind}`)}</p>
            <h1 lang={language}>{title}</h1>
          </Words>
        </div>
        <Sheet>
          <ForestProgress trees={trees} goal={goal} />
          <Standing>
            <ForestStanding forest={forest} />
            <p>{remark()}</p>
          </Standing>
          <Actions>
            <ButtonLink
              variant="primary"
              size="large"
              href={giveLink(isOpen ? slug : undefined)}
              onClick={giveHere}
            >
              <Sprout />
              {t(isOpen ? 'hero.give' : 'hero.giveWithout')}
            </ButtonLink>
            <ButtonLink variant="quiet" href={whatsapp}>
              <BrandIcon mark={faWhatsapp} />
              {t('share.whatsapp')}
            </ButtonLink>
          </Actions>
        </Sheet>
      </Columns>
      <Ridge placement="foot" fill="paper" />
    </Root>
  );
}
