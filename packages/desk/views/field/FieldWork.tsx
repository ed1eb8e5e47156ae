import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { media, radius, shadow } from '@arbolitos/ui/tokens/tokens.ts';
import { CircleAlert, PartyPopper } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { today } from '../../kit/DeskPage/facts.ts';
import { useTally } from '../../offline/useTally.ts';
import type { BatchCopy } from './batch/copies.ts';
import { useRoom } from './batch/Readiness.tsx';
import { plantedIn, useShownTrees, type ShownTree } from './batch/shownTrees.ts';
import { WithCopy } from './batch/WithCopy.tsx';
import { DetailsStep } from './work/DetailsStep.tsx';
import { Line } from './work/parts.ts';
import { RecordStep } from './work/RecordStep.tsx';
import { ScanStep } from './work/ScanStep.tsx';
import { awaitsSeedling, awaitsVisit, type Mode } from './work/tasks.ts';
import { TypeStep } from './work/TypeStep.tsx';
import { useDraft } from './work/useDraft.ts';
import { useFix } from './work/useFix.ts';
import { useTags } from './work/useTags.tsx';
import { DetailsStrip, WorkBar } from './work/WorkBar.tsx';

const Screen = styled.div`
  ${surface('white')}
  position: fixed;
  inset: 0;
  z-index: 10;
  display: flex;
  flex-direction: column;

  ${media.lg} {
    position: static;
    width: 28rem;
    height: min(44rem, 88vh);
    border-radius: ${radius.lg};
    box-shadow: ${shadow.raised};
    overflow: hidden;
  }
`;

function StorageWarning(): ReactElement | null {
  const { t } = useTranslation('field');
  const { isKept } = useTally();
  const { photosLeft: photos } = useRoom();
  if (isKept && photos === undefined) return null;
  return (
    <Line $surface="danger">
      <CircleAlert size={20} />
      <p role="alert">{isKept ? t('room.low', { photos }) : t('notice.notKept')}</p>
    </Line>
  );
}

function Loop({ copy, copies, mode }: { copy: BatchCopy; copies: BatchCopy[]; mode: Mode }): ReactElement {
  const { t } = useTranslation('field');
  const { projects } = useDesk();
  const { place, href } = useRoute();
  const navigate = useNavigate();
  const { batch } = copy;
  const trees = useShownTrees(copy);
  const drafting = useDraft(batch, mode);
  const { draft, isLeftOver, chosen } = drafting;
  const tags = useTags({ ...drafting, batchId: batch.id, mode, trees, copies });
  const [wantsPosition, setWantsPosition] = useState(true);
  const fix = useFix(wantsPosition);
  const [isTyping, setTyping] = useState(false);
  const [isChanging, setChanging] = useState(false);

  // A link may name a tree. It is opened once, and never in place of a record that has its photo.
  const linked = useRef(place.params.tree);
  useEffect(() => {
    if (!linked.current) return;
    if (!draft?.photo) {
      drafting.drop();
      tags.read(linked.current);
    }
    linked.current = undefined;
    navigate(href('fieldWork', { id: batch.id, mode }), { replace: true });
  });

  const details = draft?.details ?? drafting.details();
  const plants = (draft?.task ?? mode) !== 'visit';
  const lacksSpecies = plants && !details.species;
  const isPending = (tree: ShownTree): boolean =>
    mode === 'plant' ? awaitsSeedling(tree) : awaitsVisit(tree, details.on);
  const planted = plantedIn(trees);
  const visited = trees.filter(({ seenOn }) => seenOn === details.on).length;

  const notes = (
    <>
      <StorageWarning />
      {tags.note}
      {!trees.some(isPending) && (
        <Line $surface="sand">
          <PartyPopper size={20} />
          <p>{t(mode === 'plant' ? 'work.allPlanted' : 'work.allVisited')}</p>
        </Line>
      )}
    </>
  );
  const finding = { notes, offers: tags.offers };
  const suggested = {
    on: details.on,
    species: details.species || chosen?.species || draft?.tree.species || batch.species || '',
    place: details.species ? details.place : chosen?.place || batch.place || '',
  };

  return (
    <Screen>
      <WorkBar
        {...{ batch, mode }}
        {...(mode === 'plant' ? { done: planted, total: trees.length } : { done: visited, total: planted })}
      />
      {lacksSpecies || isChanging ? (
        <DetailsStep
          plants={plants}
          initial={plants ? suggested : details}
          isNewDay={lacksSpecies && !isLeftOver && !!chosen && chosen.chosenOn !== today()}
          onChoose={(next) => {
            drafting.choose(next);
            setChanging(false);
          }}
          onCancel={lacksSpecies ? draft && drafting.drop : () => setChanging(false)}
        />
      ) : (
        <>
          <DetailsStrip
            details={plants ? details : { ...details, species: '', place: '' }}
            onChange={() => setChanging(true)}
          />
          {draft ? (
            <RecordStep
              key={draft.key}
              {...{ ...drafting, draft, fix }}
              project={projects.find(({ slug }) => slug === batch.projectSlug)?.location}
              onPositionWanted={setWantsPosition}
            />
          ) : isTyping ? (
            <TypeStep
              {...{ ...finding, trees, isPending }}
              onPick={tags.pick}
              onText={tags.type}
              onScan={() => setTyping(false)}
            />
          ) : (
            <ScanStep {...finding} attempt={tags.undone} onCode={tags.read} onType={() => setTyping(true)} />
          )}
        </>
      )}
    </Screen>
  );
}

export interface FieldWorkProps {
  /** The planting's ID. */
  id: string;
}

/**
 * The loop for one hand: a tag, its photo and position, and the next. It plants or visits, by the address's `mode`, and fills a phone's screen.
 *
 * **Use something else** where the trees are not looked at one by one: `FieldCount`.
 *
 * **Keyboard and screen readers:** each step's heading takes the focus. A tag can be typed or picked from a list, and what was saved or refused is announced.
 */
export function FieldWork({ id }: FieldWorkProps): ReactElement {
  const mode = useRoute().place.params.mode === 'visit' ? 'visit' : 'plant';
  return <WithCopy id={id}>{(copy, copies) => <Loop key={mode} {...{ copy, copies, mode }} />}</WithCopy>;
}
