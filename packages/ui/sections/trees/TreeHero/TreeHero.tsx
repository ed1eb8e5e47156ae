import type { SiteLinks } from '@arbolitos/domain/content/donate.ts';
import type { SpeciesNote } from '@arbolitos/domain/content/species.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import { isInQueue, isStanding, portraitOf, statusOf } from '@arbolitos/domain/life/story.ts';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useOrigin } from '../../../hooks/useOrigin.ts';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Treeline } from '../../../primitives/PageHeader/Treeline.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { column, leafShape } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, shadow, space } from '../../../tokens/tokens.ts';
import { ShareTree } from '../ShareTree/ShareTree.tsx';
import { TreeDrawing } from '../TreeDrawing/TreeDrawing.tsx';
import { TreeState } from '../TreeProfile/TreeProfile.tsx';
import { useTreeName } from './useTreeName.ts';

export { useTreeName } from './useTreeName.ts';

export interface TreeHeroProps extends SiteLinks {
  /** The tree, as anyone with its ID may see it. */
  tree: PublicTree;
  /** Its species, when that is a known one. */
  species?: SpeciesNote;
}

const Root = styled.div`
  ${surface('forest')}
  position: relative;
  padding-bottom: ${space[8]};
  overflow: clip;

  ${media.md} {
    padding-block: ${space[7]} calc(${space[9]} + ${space[2]});
  }
`;

// Turned round, since the picture stands where it would. A phone has no room for it.
const Woods = styled.div`
  display: none;

  ${media.md} {
    display: block;
    position: absolute;
    inset: 0;
    opacity: 0.6;
    transform: scaleX(-1);
  }
`;

const Sides = styled(Container)`
  ${column(space[4])}

  ${media.md} {
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    align-items: center;
    column-gap: clamp(${space[6]}, 6vw, ${space[9]});
  }
`;

const Figure = styled.figure`
  position: relative;
  /* Leaves room for the name on the first screen of a small phone. */
  height: clamp(13rem, 52vh, 28rem);
  margin-inline: calc(-1 * ${space.gutter});

  figcaption {
    ${surface('white')}
    position: absolute;
    top: ${space[3]};
    right: ${space[3]};
    padding: 2px ${space[3]};
    border-radius: ${radius.pill};
    font-size: ${fontSize.xs};
    font-weight: 700;
  }
  ${media.md} {
    order: 1;
    height: clamp(24rem, 42vw, 35rem);
    margin: 0;

    > svg {
      display: none;
    }
  }
`;

const View = styled.div`
  position: relative;
  height: 100%;
  overflow: clip;

  ${media.md} {
    ${leafShape}
    box-shadow: ${shadow.raised};
  }
`;

/** Like the tag that the tree wears in the field. */
const Tag = styled.p`
  position: absolute;
  right: ${space.gutter};
  bottom: ${space[3]};
  max-width: 70%;
  padding: ${space[2]} ${space[3]} ${space[2]} ${space[6]};
  overflow: hidden;
  clip-path: polygon(0 50%, ${space[4]} 0, 100% 0, 100% 100%, ${space[4]} 100%);
  border-radius: 0 ${space[1]} ${space[1]} 0;
  background: radial-gradient(circle at ${space[4]} 50%, ${color.forest} 3px, ${color.lemon} 3.5px);
  color: ${color.forest};
  font-size: ${fontSize.xs};
  font-weight: 800;
  letter-spacing: 0.06em;
  text-overflow: ellipsis;
  white-space: nowrap;
  transform: rotate(-4deg);

  ${media.md} {
    right: auto;
    bottom: ${space[6]};
    left: calc(-1 * ${space[5]});
    font-size: ${fontSize.md};
  }
`;

const Words = styled.div`
  ${column(space[3])}

  > p {
    font-size: ${fontSize.lg};
    line-height: 1.4;
  }
  small {
    display: block;
    color: ${tone.muted};
    font-size: ${fontSize.sm};
  }
  > :last-child {
    max-width: 32rem;
    margin-top: ${space[2]};
  }
  ${media.md} {
    gap: ${space[4]};

    > p {
      font-size: ${fontSize.xl};
    }
    small {
      margin-top: ${space[1]};
      font-size: ${fontSize.md};
    }
  }
`;

/**
 * Opens a tree's own page with its newest photo, or a drawing that says that it is one, its name, its state and a way to share it.
 *
 * **Use something else** for a tree inside another page: `TreeProfile`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading.
 */
export function TreeHero({ tree, species, projects, origin }: TreeHeroProps): ReactElement {
  const { t } = useTranslation('treeStory');
  const site = useOrigin(origin);
  const { t: trees } = useTranslation('trees');
  const language = useLanguage();
  const name = useTreeName(tree, projects);
  const view = useRef<HTMLDivElement>(null);
  const photo = portraitOf(tree);
  const status = statusOf(tree);

  const seenOn = status === 'alive' && tree.life?.seenOn;
  const state = seenOn
    ? t('hero.seenAlive', { day: formatLongDate(seenOn, language) })
    : status === 'awaiting_replacement' && t('hero.toReplace');
  const project = tree.name && projects.find(({ slug }) => slug === tree.projectSlug)?.name;
  const line = [species?.name ?? tree.species, project].filter(Boolean).join(' · ');
  const caption = photo
    ? photo.on && t('hero.photoOf', { day: formatLongDate(photo.on, language) })
    : t('hero.drawing');

  return (
    <Root>
      <Woods>
        <Treeline />
      </Woods>
      <Sides>
        <Figure>
          <View ref={view}>
            {photo ? (
              <Image
                picture={{ src: photo.url, alt: trees('tree.photoAlt', { name: tree.name ?? tree.id }) }}
                fill
                priority
              />
            ) : (
              <TreeDrawing
                scene={isStanding(tree) ? 'ground' : isInQueue(tree) ? 'bag' : 'gone'}
                form={species?.form}
              />
            )}
          </View>
          <Ridge placement="foot" />
          <Tag>
            <VisuallyHidden>{trees('tree.id')} </VisuallyHidden>
            {tree.id}
          </Tag>
          {caption && <figcaption>{caption}</figcaption>}
        </Figure>
        <Words>
          <h1>{name}</h1>
          {(line || tree.donorName) && (
            <p>
              {line} {tree.donorName && <small>{t('hero.givenBy', { name: tree.donorName })}</small>}
            </p>
          )}
          <TreeState tree={tree} isOnDark>
            {state}
          </TreeState>
          <ShareTree
            url={site + treePath(language, tree.id)}
            card={{ id: tree.id, name, line, caption, photoUrl: photo?.url }}
            drawing={view}
          />
        </Words>
      </Sides>
      <Ridge placement="foot" fill="paper" />
    </Root>
  );
}
