import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { useLanguage, useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { Eye, Sprout, Tally5 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { today } from '../../kit/DeskPage/facts.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { useWhereabouts } from './batch/BatchCards.tsx';
import { BatchProgress } from './batch/BatchProgress.tsx';
import type { BatchCopy } from './batch/copies.ts';
import { CopyWarnings, RoomWarning, useReadiness } from './batch/Readiness.tsx';
import { needOf, plantedIn, useShownTrees, type ShownTree } from './batch/shownTrees.ts';
import { TreeRows } from './batch/TreeRows.tsx';
import { useFreshCopy } from './batch/useCopies.ts';
import { WithCopy } from './batch/WithCopy.tsx';
import { awaitsSeedling } from './work/tasks.ts';

function Batch({ copy }: { copy: BatchCopy }): ReactElement {
  const { t } = useTranslation('field');
  const { href } = useRoute();
  const navigate = useNavigate();
  const language = useLanguage();
  const [search, setSearch] = useState('');
  const trees = useShownTrees(copy);
  useFreshCopy(copy);

  const { id, number, survival, withoutDonor } = copy.batch;
  const planted = plantedIn(trees);
  const day = today();
  const toReplace = trees.filter((tree) => needOf(tree) === 'replace').length;
  const seenToday = trees.filter(({ seenOn }) => seenOn === day).length;
  const canPlant = trees.some(awaitsSeedling);
  const open = (tree: ShownTree): void =>
    navigate(href('fieldWork', { id, mode: awaitsSeedling(tree) ? 'plant' : 'visit', tree: tree.id }));

  return (
    <DeskPage
      narrow
      title={t('batchTitle', { number })}
      status={useReadiness(copy)}
      intro={useWhereabouts(copy.batch)}
    >
      <CopyWarnings copy={copy} />
      <RoomWarning />
      <Stack $gap={2}>
        {trees.length > 0 && <BatchProgress done={planted} total={trees.length} />}
        {toReplace > 0 && <p>{t('batch.toReplace', { count: toReplace })}</p>}
        {seenToday > 0 && <p>{t('batch.seenToday', { count: seenToday })}</p>}
        {survival && (
          <p>{t('batch.survival', { ...survival, day: formatLongDate(survival.on, language) })}</p>
        )}
      </Stack>
      <Actions>
        {canPlant && (
          <ButtonLink variant="primary" size="large" href={href('fieldWork', { id, mode: 'plant' })}>
            <Sprout />
            {t('batch.plant')}
          </ButtonLink>
        )}
        {planted > 0 && (
          <ButtonLink
            variant={canPlant ? 'solid' : 'primary'}
            size="large"
            href={href('fieldWork', { id, mode: 'visit' })}
          >
            <Eye />
            {t('batch.visit')}
          </ButtonLink>
        )}
        {planted + withoutDonor > 0 && (
          <ButtonLink variant="outline" size="large" href={href('fieldCount', { id })}>
            <Tally5 />
            {t('batch.count')}
          </ButtonLink>
        )}
      </Actions>
      <Stack $gap={3}>
        <h2>{t('batch.trees')}</h2>
        <TextField
          type="search"
          label={t('batch.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <TreeRows
          {...{ trees, search }}
          isPending={(tree) => awaitsSeedling(tree) || needOf(tree) === 'photo' || tree.own === 'refused'}
          onPick={open}
        />
      </Stack>
    </DeskPage>
  );
}

export interface FieldBatchViewProps {
  /** The planting's ID. */
  id: string;
}

/**
 * One batch as this phone knows it: how far it is, what each tree still needs, and the ways to plant, visit and count.
 *
 * **Use something else** for the office's record, with its donors: `PlantingRecord`.
 *
 * **Keyboard and screen readers:** three links, a search box, and a named list with a button for each tree.
 */
export function FieldBatchView({ id }: FieldBatchViewProps): ReactElement {
  return <WithCopy id={id}>{(copy) => <Batch copy={copy} />}</WithCopy>;
}
