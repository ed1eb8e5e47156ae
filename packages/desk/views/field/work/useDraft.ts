import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { useCallback } from 'react';
import { today } from '../../../kit/DeskPage/facts.ts';
import { useOffline, useOutboxState } from '../../../offline/OutboxProvider.tsx';
import type { FieldBatch, FieldEntry, FieldTree, Fix } from '../../../port/field.ts';
import { useKept } from '../useKept.ts';
import { useShelvePhoto } from '../useShelvePhoto.ts';
import type { Mode, Task } from './tasks.ts';

/** What carries over from tree to tree. A blank species has yet to be asked for. */
export interface Details {
  on: string;
  species: string;
  place: string;
}

/** A half-made record. */
export interface Draft {
  key: string;
  begunOn: string;
  task: Task;
  tree: FieldTree;
  details: Details;
  height: string;
  condition?: Condition;
  photo?: { key: string; takenAt: number };
  /** Where the photo was taken. */
  position?: Fix;
}

export interface Measures {
  heightCm: number | null;
  position: Fix | null;
}

export interface Drafting {
  draft?: Draft;
  /** The draft was begun on another day, and is kept for its photo. Nothing of it carries over. */
  isLeftOver: boolean;
  /** What was last chosen, and the day on which it was. */
  chosen?: Details & { chosenOn: string };
  /** What holds now. Nothing that was chosen on another day does. */
  details(): Details;
  choose(details: Details): void;
  begin(tree: FieldTree, task: Task): void;
  edit(changes: Partial<Draft>): void;
  takePhoto(file: Blob): Promise<void>;
  save(measures: Measures): Promise<void>;
  drop(): void;
}

function entryOf(draft: Draft, batchId: string, measures: Measures): FieldEntry {
  const { key, task, tree, details, condition } = draft;
  const common = { key, batchId, treeId: tree.id, on: details.on, life: tree.life, ...measures };
  if (task !== 'visit')
    return { ...common, ...details, kind: 'plant', life: task === 'replace' ? tree.life + 1 : tree.life };
  if (!condition) throw new Error('A visit needs its condition.');
  return { ...common, kind: 'visit', condition };
}

export function useDraft(batch: FieldBatch, mode: Mode): Drafting {
  const { outbox, courier, me } = useOffline();
  const { parcels } = useOutboxState();
  const shelve = useShelvePhoto();
  const [chosen, setChosen] = useKept<NonNullable<Drafting['chosen']>>(`details ${mode} ${batch.id}`);
  const [kept, setDraft] = useKept<Draft>(`draft ${mode} ${batch.id}`);
  // The page may have been killed between saving a record and clearing its draft.
  const isSaved = parcels.some(({ entry }) => entry.key === kept?.key);
  const isOld = kept?.begunOn !== today();
  const draft = isSaved || (isOld && !kept?.photo) ? undefined : kept;
  const isLeftOver = !!draft && isOld;

  const edit = useCallback(
    (changes: Partial<Draft>) => setDraft((before) => before && { ...before, ...changes }),
    [setDraft],
  );
  const forgetPhoto = (key?: string): void => void (key && outbox.shelf.write(key, undefined));
  const details = (): Details =>
    chosen?.chosenOn === today()
      ? { on: chosen.on, species: chosen.species, place: chosen.place }
      : { on: today(), species: '', place: '' };

  return {
    ...{ draft, isLeftOver, chosen, details, edit },
    choose(next) {
      if (!isLeftOver) setChosen({ ...next, chosenOn: today() });
      edit({ details: next });
    },
    begin: (tree, task) =>
      setDraft({ key: randomUuid(), begunOn: today(), task, tree, details: details(), height: '' }),
    async takePhoto(file) {
      const takenAt = Date.now();
      const key = await shelve(file);
      setDraft((now) => {
        const isSame = now && now.key === draft?.key;
        forgetPhoto(isSame ? now.photo?.key : key);
        return isSame ? { ...now, photo: { key, takenAt }, position: undefined } : now;
      });
    },
    async save(measures) {
      if (!draft) return;
      await outbox.add({
        entry: entryOf(draft, batch.id, measures),
        madeBy: me,
        photos: draft.photo ? [draft.photo.key] : [],
        batchNumber: batch.number,
        treeName: draft.tree.name,
      });
      setDraft((now) => (now?.key === draft.key ? undefined : now));
      void courier.send();
    },
    drop() {
      forgetPhoto(draft?.photo?.key);
      setDraft(undefined);
    },
  };
}
