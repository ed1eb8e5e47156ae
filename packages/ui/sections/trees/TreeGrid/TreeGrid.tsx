import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { useLanguage, useOnSite } from '../../../provider/UiContext.ts';
import { bareList, column, stretchedLink } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { duration, font, fontSize, radius, shadow, space } from '../../../tokens/tokens.ts';
import { TreePortrait, TreeState } from '../TreeProfile/TreeProfile.tsx';

export interface TreeGridProps {
  /** The trees, in order. */
  trees: PublicTree[];
}

// A few trees get room and stand in the middle; many pack in, two abreast on a phone.
const Grid = styled.ul<{ $count: number }>`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(clamp(8.25rem, 14vw, 11rem), 1fr));
  max-width: ${({ $count }) => Math.min($count, 4) * 22}rem;
  width: 100%;
  margin-inline: auto;
  gap: clamp(${space[3]}, 2vw, ${space[5]});
`;

const Tile = styled.li`
  ${surface('white')}
  position: relative;
  overflow: clip;
  border-radius: ${radius.md};
  box-shadow: ${shadow.card};
  transition: box-shadow ${duration.base};

  &:hover {
    box-shadow: ${shadow.raised};
  }
  p {
    ${column(space[2])}
    justify-items: start;
    padding: ${space[3]};
  }
  b {
    max-width: 100%;
    color: ${tone.heading};
    font: 600 ${fontSize.lg} / 1.2 ${font.display};
  }
  a {
    ${stretchedLink}
    font-size: ${fontSize.xs};
    font-weight: 800;
  }
`;

/**
 * The trees of a gift, each with its photo or drawing, name, state and ID.
 *
 * **Use something else** for all the details of one: `TreeProfile`.
 *
 * **Keyboard and screen readers:** a list with one link for each tree, named by its ID.
 */
export function TreeGrid({ trees }: TreeGridProps): ReactElement {
  const { t } = useTranslation('trees');
  const onSite = useOnSite();
  const language = useLanguage();
  return (
    <Grid $count={trees.length}>
      {trees.map((tree) => (
        <Tile key={tree.id}>
          <TreePortrait tree={tree} sizes="20rem" />
          <p>
            {tree.name && <b>{tree.name}</b>}
            <Link href={onSite(treePath(language, tree.id))}>{tree.id}</Link>
            <TreeState tree={tree} />
            {tree.status === 'awaiting_replacement' && <small>{t('status.toReplace')}</small>}
          </p>
        </Tile>
      ))}
    </Grid>
  );
}
