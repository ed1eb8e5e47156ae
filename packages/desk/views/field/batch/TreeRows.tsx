import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { bareList, spreadRow } from '@arbolitos/ui/tokens/mixins.ts';
import { surface, tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { StatusBadge, type Mood } from '../../../kit/DeskPage/StatusBadge.tsx';
import { searchTrees } from './findTree.ts';
import { needOf, type Need, type ShownTree } from './shownTrees.ts';

/** A cheap phone would stall on drawing thousands. */
const ROWS_AT_ONCE = 40;

const MOODS: Record<Need | 'refused', Mood> = {
  plant: 'waiting',
  photo: 'waiting',
  replace: 'bad',
  refused: 'bad',
  planted: 'good',
  alive: 'good',
  replaced: 'plain',
  not_found: 'plain',
};

const List = styled.ul`
  ${bareList}
  ${surface('white')}
  border: 1px solid ${tone.line};
  border-radius: ${radius.md};

  li + li {
    border-top: 1px solid ${tone.line};
  }
  button {
    ${spreadRow(space[3])}
    width: 100%;
    min-height: 3.75rem;
    padding: ${space[2]} ${space[4]};
    border: 0;
    background: none;
    color: inherit;
    line-height: 1.3;
    text-align: left;
    overflow-wrap: anywhere;

    > :last-child {
      flex: none;
      max-width: 50%;
    }
  }
  small {
    display: block;
    font-size: ${fontSize.sm};
  }
`;

interface TreeRowsProps {
  trees: ShownTree[];
  search: string;
  /** These come first. */
  isPending: (tree: ShownTree) => boolean;
  onPick: (tree: ShownTree) => void;
}

/** A batch's trees, and what each still needs. */
export function TreeRows({ trees, search, isPending, onPick }: TreeRowsProps): ReactElement {
  const { t } = useTranslation('field');
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const found = searchTrees(trees, search);
  const sorted = [...found.filter(isPending), ...found.filter((tree) => !isPending(tree))];
  if (sorted.length === 0) return <p role="status">{t(trees.length ? 'batch.noMatch' : 'batch.empty')}</p>;

  const rowOf = (tree: ShownTree): ReactElement => {
    const need = tree.own === 'refused' ? tree.own : needOf(tree);
    const notes = [tree.name, tree.oldId, tree.own === 'unsent' && t('needs.unsent')].filter(Boolean);
    return (
      <li key={tree.id}>
        <button type="button" onClick={() => onPick(tree)}>
          <span>
            <strong translate="no">{tree.id}</strong> <small>{notes.join(' · ')}</small>
          </span>{' '}
          <StatusBadge text={t(`needs.${need}`)} mood={MOODS[need]} />
        </button>
      </li>
    );
  };
  return (
    <Stack $gap={3}>
      <List aria-label={t('batch.trees')}>{sorted.slice(0, limit).map(rowOf)}</List>
      {sorted.length > limit && (
        <Button variant="outline" onClick={() => setLimit(limit + ROWS_AT_ONCE)}>
          {t('batch.more', { count: sorted.length - limit })}
        </Button>
      )}
    </Stack>
  );
}
