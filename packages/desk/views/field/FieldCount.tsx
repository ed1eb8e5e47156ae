import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { COUNT_PHOTOS_MAX } from '@arbolitos/domain/life/limits.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { IconButton } from '@arbolitos/ui/primitives/IconButton/IconButton.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { ringOverPicture } from '@arbolitos/ui/tokens/overPicture.ts';
import { fontSize, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { Camera, Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { problemOf } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { today } from '../../kit/DeskPage/facts.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { usePictureRefusals } from '../../kit/pictures.ts';
import { useDeskMutation } from '../../kit/useDeskMutation.ts';
import { useOffline, useOutboxState } from '../../offline/OutboxProvider.tsx';
import type { BatchCopy } from './batch/copies.ts';
import { RoomWarning } from './batch/Readiness.tsx';
import { plantedIn, useShownTrees } from './batch/shownTrees.ts';
import { WithCopy } from './batch/WithCopy.tsx';
import { KeptPhoto } from './KeptPhoto.tsx';
import { useKept } from './useKept.ts';
import { useShelvePhoto } from './useShelvePhoto.ts';

/** A count under way, as typed. It may take hours, so it outlives the page. */
interface Counting {
  key: string;
  on: string;
  alive: string;
  lost: string;
  photos: string[];
}

const Counters = styled.div`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: end;
  gap: ${space[3]};

  input {
    font-size: ${fontSize.xxl};
    font-weight: 800;
    text-align: center;
  }
  button {
    min-height: 5.5rem;
    border-radius: ${radius.lg};
    font-size: ${fontSize.xxl};
    touch-action: manipulation;
  }
`;

const Photos = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: ${space[2]};

  li {
    position: relative;
    aspect-ratio: 4 / 3;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: ${radius.md};
    object-fit: cover;
  }
  button {
    position: absolute;
    top: ${space[1]};
    right: ${space[1]};
    ${ringOverPicture}
  }
`;

function PlacePhoto({
  photo,
  number,
  onRemove,
}: {
  photo: string;
  number: number;
  onRemove: () => void;
}): ReactElement {
  const { t } = useTranslation('field');

  return (
    <li>
      <KeptPhoto photo={photo} alt={t('count.photoAlt', { number })} />
      <IconButton variant="solid" label={t('count.removePhoto', { number })} onClick={onRemove}>
        <X />
      </IconButton>
    </li>
  );
}

function Count({ copy }: { copy: BatchCopy }): ReactElement {
  const { t } = useTranslation('field');
  const { t: tDesk } = useTranslation('desk');
  const { href } = useRoute();
  const language = useLanguage();
  const { outbox, courier, me } = useOffline();
  const { parcels } = useOutboxState();
  const { id, number, withoutDonor, plantedCount } = copy.batch;
  const trees = useShownTrees(copy);
  // Their deaths are on record, and a replacement must not raise this planting's survival.
  const leftOut = trees.filter(({ state }) => state === 'replaced' || state === 'to_replace').length;
  const planted = Math.max(plantedCount, plantedIn(trees)) - leftOut + withoutDonor;
  const shelve = useShelvePhoto();
  const refusals = usePictureRefusals();
  const [kept, keep] = useKept<Counting>(`count ${id}`);
  const [hasTried, setTried] = useState(false);
  const [isResizing, setResizing] = useState(false);
  const { start } = useDeskMutation<boolean>({
    done: (isKept) => t(isKept ? 'count.saved' : 'count.savedUnkept'),
    next: () => href('fieldBatch', { id }),
  });

  const unsaved = (counting?: Counting): Counting =>
    counting && !parcels.some(({ entry }) => entry.key === counting.key)
      ? counting
      : { key: randomUuid(), on: today(), alive: '0', lost: '0', photos: [] };
  const edit = (changes: (now: Counting) => Partial<Counting>): void =>
    keep((before) => ({ ...unsaved(before), ...changes(unsaved(before)) }));
  const counting = unsaved(kept);
  const { key, on, photos } = counting;
  const [alive, lost] = [parseCount(counting.alive), parseCount(counting.lost)];
  const lookedAt = (alive ?? 0) + (lost ?? 0);

  const findProblem = (): string | undefined => {
    const ofDay = problemOf({ name: 'workedOn', kind: 'pastDay' }, on);
    if (alive === null || lost === null) return t('count.notANumber');
    if (lookedAt === 0) return t('count.nothing');
    if (lookedAt > planted) return t('count.tooMany', { max: planted });
    return ofDay && `${tDesk('fields.workedOn')}: ${tDesk(`problems.${ofDay.key}`)}`;
  };
  const problem = findProblem();

  const save = async (): Promise<boolean> => {
    const entry = { kind: 'count', key, batchId: id, on, lookedAt, alive: alive ?? 0 } as const;
    await outbox.add({ entry, madeBy: me, photos, batchNumber: number, treeName: null });
    keep(undefined);
    void courier.send();
    return outbox.isKept({ entry, photos });
  };
  const addPhoto = async (file: File): Promise<void> => {
    setResizing(true);
    const photo = await shelve(file).finally(() => setResizing(false));
    edit((now) => ({ photos: [...now.photos, photo] }));
  };
  const removePhoto = (photo: string): void => {
    edit((now) => ({ photos: now.photos.filter((other) => other !== photo) }));
    void outbox.shelf.write(photo, undefined);
  };
  const counter = (name: 'alive' | 'lost'): ReactElement => (
    <Stack $gap={2}>
      <TextField
        label={t(`count.${name}`)}
        inputMode="numeric"
        autoComplete="off"
        value={counting[name]}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => edit(() => ({ [name]: target.value }))}
      />
      <Button
        variant={name === 'alive' ? 'solid' : 'outline'}
        aria-label={t(name === 'alive' ? 'count.addAlive' : 'count.addLost')}
        onClick={() => edit((now) => ({ [name]: String((parseCount(now[name]) ?? 0) + 1) }))}
      >
        <Plus />
      </Button>
    </Stack>
  );

  return (
    <DeskPage narrow title={t('count.title', { number })} intro={t('count.intro')}>
      <RoomWarning />
      {leftOut > 0 && <Notice>{t('count.leaveOut', { count: leftOut })}</Notice>}
      <Counters>
        {counter('lost')}
        {counter('alive')}
      </Counters>
      <h2 aria-live="polite">{t('count.total', { alive: alive ?? 0, lookedAt })}</h2>
      <TextField
        type="date"
        label={tDesk('fields.workedOn')}
        value={on}
        onChange={({ target }) => edit(() => ({ on: target.value }))}
      />
      {on && on < today() && <Notice>{t('count.oldDay', { day: formatLongDate(on, language) })}</Notice>}
      {photos.length > 0 && (
        <Photos>
          {photos.map((photo, index) => (
            <PlacePhoto key={photo} photo={photo} number={index + 1} onRemove={() => removePhoto(photo)} />
          ))}
        </Photos>
      )}
      {hasTried && problem && <Notice variant="error">{problem}</Notice>}
      <Actions>
        {photos.length < COUNT_PHOTOS_MAX && (
          <FileAction
            camera
            accept="image/*"
            icon={<Camera />}
            label={t('count.addPhoto')}
            refusals={refusals}
            run={addPhoto}
          />
        )}
        <Button
          variant="primary"
          aria-disabled={isResizing}
          onClick={() => (problem ? setTried(true) : isResizing || start(save))}
        >
          {t('count.save')}
        </Button>
      </Actions>
    </DeskPage>
  );
}

export interface FieldCountProps {
  /** The planting's ID. */
  id: string;
}

/**
 * Counts a planting with two large buttons, or from typed figures, with a few photos of the place.
 *
 * **Use something else** to record each tree by its tag: `FieldWork`.
 *
 * **Keyboard and screen readers:** two number fields, each with a button that adds one. The total is announced.
 */
export function FieldCount({ id }: FieldCountProps): ReactElement {
  return <WithCopy id={id}>{(copy) => <Count copy={copy} />}</WithCopy>;
}
