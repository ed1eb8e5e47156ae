import { formatDateTime } from '@arbolitos/domain/dates.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import { ArrowRight, Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../../app/routes/useRoute.ts';
import { DeskAction } from '../../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help, TitleRow } from '../../../kit/DeskPage/parts.ts';
import { StatusBadge, type Status } from '../../../kit/DeskPage/StatusBadge.tsx';
import type { FieldBatch } from '../../../port/field.ts';
import { BatchProgress } from './BatchProgress.tsx';
import type { BatchCopy } from './copies.ts';
import { CopyWarnings, useReadiness } from './Readiness.tsx';
import { plantedIn, useShownTrees } from './shownTrees.ts';
import { useFreshCopy, useKeeper } from './useCopies.ts';

const Root = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  h3 {
    font-size: ${fontSize.xl};
  }
`;

const Upkeep = styled(Stack)`
  > button {
    text-decoration: underline;
  }
  > button:first-child {
    margin-left: calc(-1 * ${space[4]});
  }
`;

/** Its project, place and species, in one line. */
export function useWhereabouts({ projectSlug, place, species }: FieldBatch): string {
  return [useDesk().projectName(projectSlug), place, species].filter(Boolean).join(' · ');
}

function Card({
  batch,
  status,
  children,
}: {
  batch: FieldBatch;
  status?: Status;
  children: ReactNode;
}): ReactElement {
  const { t } = useTranslation('field');
  return (
    <Root as="li">
      <Stack $gap={1}>
        <TitleRow>
          <h3>{t('batchTitle', { number: batch.number })}</h3>
          {status && (
            <span role="status">
              <StatusBadge {...status} />
            </span>
          )}
        </TitleRow>
        <p>{useWhereabouts(batch)}</p>
      </Stack>
      {children}
    </Root>
  );
}

export function PhoneBatchCard({ copy }: { copy: BatchCopy }): ReactElement {
  const { t } = useTranslation('field');
  const { href } = useRoute();
  const language = useLanguage();
  const { batch, askedAt } = copy;
  const trees = useShownTrees(copy);
  const { update, remove } = useKeeper(batch.id);
  useFreshCopy(copy);
  return (
    <Card batch={batch} status={useReadiness(copy)}>
      {trees.length > 0 && <BatchProgress done={plantedIn(trees)} total={trees.length} />}
      <CopyWarnings copy={copy} />
      <ButtonLink block variant="primary" href={href('fieldBatch', { id: batch.id })}>
        {t('batches.open', { number: batch.number })}
        <ArrowRight />
      </ButtonLink>
      <div>
        <Help>{t('batches.since', { when: formatDateTime(new Date(askedAt).toISOString(), language) })}</Help>
        <Upkeep $row $gap={1}>
          <DeskAction variant="quiet" label={t('batches.update')} run={update} />
          <DeskAction
            variant="quiet"
            label={t('batches.remove')}
            confirm={t('batches.removeQuestion')}
            run={remove}
          />
        </Upkeep>
      </div>
    </Card>
  );
}

export function ServerBatchCard({ batch }: { batch: FieldBatch }): ReactElement {
  const { t } = useTranslation('field');
  const { take, progress } = useKeeper(batch.id);
  return (
    <Card batch={batch}>
      <BatchProgress
        isDownload={!!progress}
        {...(progress ?? { done: batch.plantedCount, total: batch.treeCount })}
      />
      <Actions>
        <DeskAction variant="solid" icon={<Download />} label={t('batches.take')} run={take} />
      </Actions>
    </Card>
  );
}
