import type { SiteLinks } from '@arbolitos/domain/content/donate.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import { isInQueue } from '@arbolitos/domain/life/story.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useOrigin } from '../../../hooks/useOrigin.ts';
import { useProjectLink } from '../../../hooks/useProjectLink.tsx';
import { Facts } from '../../../primitives/Facts/Facts.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { leafShape } from '../../../tokens/mixins.ts';
import { fontSize } from '../../../tokens/tokens.ts';
import { ShareLink } from '../ShareLink/ShareLink.tsx';
import { TreePortrait } from './TreePortrait.tsx';
import { TreeState } from './TreeState.tsx';

export { TreePortrait } from './TreePortrait.tsx';
export { TreeState } from './TreeState.tsx';

export interface TreeProfileProps extends SiteLinks {
  /** The tree, as anyone with its ID may see it. */
  tree: PublicTree;
}

const Portrait = styled.div`
  ${leafShape}
  overflow: clip;
`;

const Name = styled.h3`
  font-size: ${fontSize.title};
`;

/**
 * One tree in brief: its name, state, project, species, date, place and photo.
 *
 * **Use something else** for several trees (`TreeGrid`), or for a whole page with its life (`TreeScreen`).
 *
 * **Keyboard and screen readers:** an article with a level 3 heading and a description list.
 */
export function TreeProfile({ tree, projects, origin }: TreeProfileProps): ReactElement {
  const { t } = useTranslation('trees');
  const site = useOrigin(origin);
  const language = useLanguage();
  const project = useProjectLink(projects, tree.projectSlug);
  const isWaiting = isInQueue(tree);
  const notes = [
    tree.status === 'awaiting_replacement' && `${t('status.toReplace')}.`,
    isWaiting && t('tree.waiting'),
    tree.withPhoto && !tree.photoUrl && t('tree.photoToCome'),
  ].filter(Boolean);

  return (
    <Split as="article">
      <Portrait>
        <TreePortrait tree={tree} sizes="(min-width: 768px) 45vw, 90vw" />
      </Portrait>
      <Stack>
        <TreeState tree={tree} />
        <Name>{tree.name ?? t('tree.unnamed')}</Name>
        {notes.length > 0 && <p>{notes.join(' ')}</p>}
        <Facts
          facts={[
            [t('tree.id'), tree.id],
            [t('tree.project'), project ?? (isWaiting && t('tree.anyProject'))],
            [t('tree.species'), tree.species],
            [t('tree.place'), tree.place],
            [t('tree.plantedOn'), tree.plantedOn && formatLongDate(tree.plantedOn, language)],
            [t('tree.donatedAt'), formatLongDate(tree.donatedAt, language)],
            [t('tree.donorName'), tree.donorName],
          ]}
        />
        <ShareLink url={site + treePath(language, tree.id)} subject="tree" />
      </Stack>
    </Split>
  );
}
