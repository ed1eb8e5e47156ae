import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../../../app/routes/useRoute.ts';
import { useOffline, useOutboxState } from '../../../offline/OutboxProvider.tsx';
import { arrivedBeforeEdit, isUnsent, treeIdOf, type Parcel } from '../../../offline/parcels.ts';
import type { BatchCopy } from '../batch/copies.ts';
import { findTree, searchTrees } from '../batch/findTree.ts';
import { needOf, type ShownTree } from '../batch/shownTrees.ts';
import { Line } from './parts.ts';
import { taskFor, type Mode, type Task } from './tasks.ts';
import type { Drafting } from './useDraft.ts';

/** Something to say instead of opening a tree. */
interface Remark {
  text: string;
  tree?: ShownTree;
  offers?: Task[];
  link?: { text: string; href: string };
}

interface Tags {
  /** Takes whatever was scanned or linked. */
  read(text: string, isLive?: boolean): void;
  /** Takes what was typed above the list, where partial matches are. */
  type(text: string): void;
  /** Counts the records that were undone, whose tags may be read again. */
  undone: number;
  pick(tree: ShownTree): void;
  /** The last remark, or else the last record. */
  note: ReactNode;
  offers: ReactNode;
}

interface TagsSetup extends Pick<Drafting, 'begin' | 'details'> {
  batchId: string;
  mode: Mode;
  trees: ShownTree[];
  copies: BatchCopy[];
}

const Name = styled.span`
  display: block;
`;

const nameOf = ({ id, name }: ShownTree): string => (name ? `${name} (${id})` : id);

/** Decides what a tag leads to: its record, or a few words on why not. */
export function useTags({ batchId, mode, trees, copies, begin, details }: TagsSetup): Tags {
  const { t } = useTranslation('field');
  const { href } = useRoute();
  const language = useLanguage();
  const { outbox, me } = useOffline();
  const { parcels } = useOutboxState();
  const [remark, setRemark] = useState<Remark>();
  const [undone, setUndone] = useState(0);
  const [openedAt] = useState(Date.now);

  const latest = parcels.filter((parcel) => parcel.madeBy === me && parcel.entry.batchId === batchId).at(-1);
  const last = latest && (isUnsent(latest) || latest.order >= openedAt) ? latest : undefined;
  const lastTree = last && trees.find(({ id }) => id === treeIdOf(last));

  const start = (tree: ShownTree, task: Task): void => {
    setRemark(undefined);
    begin(tree, task);
  };
  const pick = (tree: ShownTree): void => {
    const task = taskFor(tree, mode, details().on);
    if (typeof task === 'string') return start(tree, task);
    const day = tree.plantedOn && formatLongDate(tree.plantedOn, language);
    setRemark({ text: t(`tag.${task.because}`, { tree: nameOf(tree), day }), tree, offers: task.offers });
  };
  const remarkOnOther = (text: string, isExact: boolean): Remark | undefined => {
    for (const { batch, trees: others } of copies) {
      const tree = batch.id !== batchId && findTree(others, text, isExact);
      if (!tree) continue;
      const { id, number } = batch;
      return {
        text: t('tag.inOther', { tree: nameOf(tree), number }),
        link: { text: t('tag.goToOther', { number }), href: href('fieldWork', { id, mode, tree: tree.id }) },
      };
    }
    return undefined;
  };
  const find = (text: string, from: 'live' | 'still' | 'typed'): void => {
    for (const isExact of [true, false]) {
      const tree = findTree(trees, text, isExact);
      // The camera often still points at the tag that was just saved.
      if (
        tree &&
        from === 'live' &&
        tree === lastTree &&
        typeof taskFor(tree, mode, details().on) !== 'string'
      )
        return;
      if (tree) return pick(tree);
      const ofOther = remarkOnOther(text, isExact);
      if (ofOther) return setRemark(ofOther);
    }
    if (from === 'typed' && searchTrees(trees, text).length > 0) return setRemark({ text: t('tag.partial') });
    const tree = parseTreeId(text);
    setRemark({ text: tree ? t('tag.elsewhere', { tree }) : t('tag.unreadable') });
  };
  const undo = async ({ entry, mayHaveArrived }: Parcel, tree: string): Promise<void> => {
    const isUndone = await outbox.discard(entry.key);
    // A warning must be read before the tag in view opens its tree again.
    if (isUndone && !mayHaveArrived) setUndone((count) => count + 1);
    // It stands in the button's place, so that a second tap does not undo the record before.
    setRemark({
      text: t(!isUndone ? 'work.tooLate' : mayHaveArrived ? 'work.undoneUnsure' : 'work.undone', { tree }),
    });
  };

  const noteOnLast = (): ReactElement | undefined => {
    if (!last || !lastTree) return undefined;
    const tree = lastTree.name ?? lastTree.id;
    return (
      <Line $surface="sage">
        <CircleCheck size={20} />
        <p role="status">
          {t(isUnsent(last) && !outbox.isKept(last) ? 'work.savedUnkept' : 'work.saved')}
          {last.entry.kind === 'visit' && ` · ${t(`conditions.${last.entry.condition}`)}`} <Name>{tree}</Name>
        </p>
        {(last.status === 'waiting' || last.status === 'refused') && !arrivedBeforeEdit(last) && (
          <Button variant="quiet" onClick={() => undo(last, tree)}>
            {t('work.undo')}
          </Button>
        )}
      </Line>
    );
  };

  const foundDead = lastTree && needOf(lastTree) === 'replace';
  const {
    tree,
    offers = [],
    link,
  }: Partial<Remark> = remark ?? (foundDead ? { tree: lastTree, offers: ['replace'] } : {});
  return {
    read: (text, isLive) => find(text, isLive ? 'live' : 'still'),
    type: (text) => find(text, 'typed'),
    undone,
    pick,
    note: remark ? (
      <Line $surface="lemon">
        <CircleAlert size={20} />
        <p role="alert">{remark.text}</p>
      </Line>
    ) : (
      noteOnLast()
    ),
    offers: link ? (
      <ButtonLink className="wide" variant="primary" href={link.href}>
        {link.text}
      </ButtonLink>
    ) : (
      tree &&
      offers.length > 0 &&
      offers.map((task, index) => (
        <Button
          key={task}
          className="wide"
          variant={index ? 'outline' : 'primary'}
          onClick={() => start(tree, task)}
        >
          {t(`tag.offer.${task}`)}
        </Button>
      ))
    ),
  };
}
