import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { readHeight } from '@arbolitos/domain/life/readHeight.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { IconButton } from '@arbolitos/ui/primitives/IconButton/IconButton.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { coverParent, spreadRow } from '@arbolitos/ui/tokens/mixins.ts';
import { surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import { Camera, CircleAlert, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { FileAction } from '../../../kit/DeskAction/FileAction.tsx';
import { usePictureRefusals } from '../../../kit/pictures.ts';
import { KeptPhoto } from '../KeptPhoto.tsx';
import { ConditionChoice } from './ConditionChoice.tsx';
import { Body, Frame, Line, Thumb } from './parts.ts';
import { PositionLine } from './PositionLine.tsx';
import { StepTitle } from './StepTitle.tsx';
import type { Draft, Drafting } from './useDraft.ts';
import type { Whereabouts } from './useFix.ts';

/** For this long after a photo, the member is taken to be still beside the tree. */
const BESIDE_TREE_MS = 60_000;
/** For this long, a more exact position replaces the photo's. */
const SETTLING_MS = 15_000;

const Heading = styled.div`
  ${spreadRow(space[2])}
  line-height: 1.3;

  p {
    font-size: ${fontSize.sm};
    font-weight: 700;
  }
`;

const Photo = styled(Frame)`
  ${surface('sand')}

  canvas {
    ${coverParent}
    object-fit: contain;
  }
`;

const Height = styled(TextField)`
  grid-template-columns: minmax(0, 1fr) 7rem;
  align-items: center;
`;

/** With a photo, the position is where that was taken, wherever the record is saved. */
function usePositionOf(
  { photo, position }: Draft,
  fix: Whereabouts,
  edit: Drafting['edit'],
): Whereabouts | 'missed' {
  const age = photo ? Date.now() - photo.takenAt : Infinity;
  const isBetter =
    typeof fix === 'object' &&
    (position
      ? age < SETTLING_MS && (fix.accuracy ?? Infinity) < (position.accuracy ?? Infinity)
      : age < BESIDE_TREE_MS);
  useEffect(() => void (isBetter && edit({ position: fix })), [isBetter, fix, edit]);
  if (!photo || fix === 'off') return fix;
  return position ?? (age < BESIDE_TREE_MS || fix === 'refused' ? fix : 'missed');
}

interface RecordStepProps extends Pick<Drafting, 'isLeftOver' | 'edit' | 'takePhoto' | 'save' | 'drop'> {
  draft: Draft;
  fix: Whereabouts;
  project?: Position;
  onPositionWanted: (isWanted: boolean) => void;
}

export function RecordStep({
  draft,
  isLeftOver,
  fix,
  project,
  onPositionWanted,
  edit,
  takePhoto,
  save,
  drop,
}: RecordStepProps): ReactElement {
  const { t } = useTranslation('field');
  const { t: tDesk } = useTranslation('desk');
  const language = useLanguage();
  const refusals = usePictureRefusals();
  const { tree, task, condition, photo } = draft;

  const position = usePositionOf(draft, fix, edit);
  const [problem, setProblem] = useState<'record.chooseCondition' | 'record.badHeight'>();
  const [isClosing, setClosing] = useState(false);
  const [isResizing, setResizing] = useState(false);
  const hasHeight = task !== 'visit' || (condition ?? 'alive') === 'alive';
  const isFound = condition !== 'not_found';

  const change = (changes: Partial<Draft>): void => {
    setProblem(undefined);
    edit(changes);
  };
  const finish = (): void => {
    if (isResizing) return;
    if (task === 'visit' && !condition) return setProblem('record.chooseCondition');
    const height = hasHeight && draft.height.trim() ? readHeight(draft.height, 'cm') : { value: null };
    if ('problem' in height) return setProblem('record.badHeight');
    void save({
      heightCm: height.value,
      position: isFound && typeof position === 'object' ? position : null,
    });
  };
  const take = (file: File): Promise<void> => {
    setResizing(true);
    return takePhoto(file).finally(() => setResizing(false));
  };

  const hint = tree.needsPhoto ? 'record.photoOwed' : 'record.photoHint';
  return (
    <>
      <Body>
        <Heading>
          <div>
            <StepTitle>{tree.name ?? tree.id}</StepTitle>
            <p>{[t(`kinds.${task}`), tree.name && tree.id].filter(Boolean).join(' · ')}</p>
          </div>
          <IconButton label={t('record.close')} onClick={photo ? () => setClosing(true) : drop}>
            <X />
          </IconButton>
        </Heading>
        {isLeftOver && (
          <Line $surface="lemon">
            <CircleAlert size={20} />
            <p role="alert">{t('record.leftOver', { day: formatLongDate(draft.details.on, language) })}</p>
          </Line>
        )}
        <Photo>
          {photo ? (
            <KeptPhoto photo={photo.key} alt={tDesk('tree.photoAlt', { id: tree.id })} />
          ) : (
            <>
              <Camera size={32} />
              <p>{t(hint)}</p>
            </>
          )}
        </Photo>
        {isFound && <PositionLine {...{ position, project }} onWanted={onPositionWanted} />}
        {hasHeight && (
          <Height
            label={`${t('record.height')} ${tDesk('optional')}`}
            inputMode="numeric"
            autoComplete="off"
            aria-invalid={problem === 'record.badHeight' || undefined}
            value={draft.height}
            onChange={({ target }) => change({ height: target.value })}
          />
        )}
        {(problem || isClosing) && (
          <Line $surface="danger">
            <CircleAlert size={20} />
            <p role="alert">{t(problem && !isClosing ? problem : 'record.closeQuestion')}</p>
          </Line>
        )}
        {task === 'visit' && (
          <ConditionChoice value={condition} onChange={(found) => change({ condition: found })} />
        )}
      </Body>
      {isClosing ? (
        <Thumb>
          <Button variant="outline" onClick={drop}>
            {t('record.closeYes')}
          </Button>
          <Button onClick={() => setClosing(false)}>{t('record.closeNo')}</Button>
        </Thumb>
      ) : (
        <Thumb>
          <FileAction
            camera
            accept="image/*"
            variant={photo ? 'outline' : 'primary'}
            icon={<Camera />}
            label={photo ? t('record.retake') : tDesk('tree.take')}
            refusals={refusals}
            run={take}
          />
          <Button variant={photo ? 'primary' : 'outline'} aria-disabled={isResizing} onClick={finish}>
            {t(photo ? 'record.save' : 'record.saveWithout')}
          </Button>
        </Thumb>
      )}
    </>
  );
}
