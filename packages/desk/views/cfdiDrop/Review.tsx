import { groupBy } from '@arbolitos/domain/groupBy.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { UPLOAD_MAX_BYTES } from '@arbolitos/domain/desk/uploads.ts';
import { Send } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { megabytes } from '../../kit/files.ts';
import { Group } from './Group.tsx';
import { InvoiceLine } from './InvoiceLine.tsx';
import { isReady, mailOf, type Row } from './rules/planOf.ts';
import type { DroppedFile, FileProblem } from './rules/readFiles.ts';
import { REOPENED, type Batch } from './useBatch.ts';

const GROUPS = ['questions', 'refused', 'sure', 'done', 'attached'] as const;
const SIZES = { pdf: megabytes(UPLOAD_MAX_BYTES.pdf), xml: megabytes(UPLOAD_MAX_BYTES.xml) };

interface ReviewProps {
  rows: Row[];
  files: DroppedFile[];
  batch: Batch;
}

/** What this visit attached, what became of its mail, and what it did not attach. */
function Account({ rows, batch }: Omit<ReviewProps, 'files'>): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const done = rows.flatMap((row) =>
    row.verdict.kind === 'attached' && batch.isDone(row) ? [row.verdict.payments[0]] : [],
  );
  const mailed = done.filter(({ mail }) => mail === 'pending' || mail === 'sent');
  const left = rows.filter(({ verdict }) => verdict.kind !== 'attached');
  const counts = {
    mailed: mailOf(mailed).donors,
    unmailed: done.length - mailed.length,
    left: left.length,
    failed: left.filter(batch.failureOf).length,
  };
  const sentences = (['mailed', 'unmailed', 'left', 'failed'] as const).flatMap((name) =>
    counts[name] > 0 ? t(`account.${name}`, { count: counts[name] }) : [],
  );
  const attached = done.length > 0 ? t('account.attached', { count: done.length }) : t('account.none');
  return <Notice>{[attached, ...sentences].join(' ')}</Notice>;
}

function Confirmation({ rows, batch }: Omit<ReviewProps, 'files'>): ReactElement | null {
  const { t } = useTranslation('cfdiDrop');
  const ready = rows.filter(isReady);
  const open = rows.filter((row) => 'covers' in row.verdict && !isReady(row) && !row.isLeftOut).length;
  const { donors, unaddressed } = mailOf(ready.map(({ cover }) => cover.payments[0]));
  if (ready.length === 0) return batch.hasRun ? null : <Notice>{t('confirm.nothing')}</Notice>;
  return (
    <Panel $dense $surface="sage" $gap={3}>
      <p role="status">
        <b>{donors > 0 ? t('confirm.mails', { count: donors }) : t('confirm.mailsNobody')}</b>{' '}
        {unaddressed > 0 && t('confirm.unaddressed', { count: unaddressed })}{' '}
        {open > 0 && t('confirm.open', { count: open })}
      </p>
      <Actions>
        <Button onClick={() => batch.attach(ready)}>
          <Send />
          {t('confirm.attach', { count: ready.length })}
        </Button>
      </Actions>
    </Panel>
  );
}

export function Review({ rows, files, batch }: ReviewProps): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const top = useRef<HTMLDivElement>(null);
  // An answer never moves a line to another group, which would take the focus away.
  const groups = groupBy(rows, (row): (typeof GROUPS)[number] => {
    if (batch.isDone(row)) return 'done';
    if (!('covers' in row.verdict)) return row.verdict.kind;
    return row.doubt || row.asksForPdf ? 'questions' : 'sure';
  });
  const pairedPdfs = new Set(rows.map(({ pdf }) => pdf));
  const freePdfs = batch.loosePdfs.filter((pdf) => !pairedPdfs.has(pdf));
  const unused: [DroppedFile, FileProblem | 'twice' | 'loosePdf'][] = [
    ...files.flatMap((file): typeof unused => (file.kind === 'unusable' ? [[file, file.problem]] : [])),
    ...rows.flatMap(({ copies, isDisputed }): typeof unused =>
      isDisputed ? [] : copies.map((copy) => [copy, 'twice']),
    ),
    ...freePdfs.map((pdf): (typeof unused)[number] => [pdf, 'loosePdf']),
  ];
  const reopen = (row: Row): void => {
    batch.answer(row, REOPENED);
    top.current?.focus();
  };

  return (
    <Stack ref={top} $gap={5} tabIndex={-1} style={{ outline: 'none' }}>
      {batch.problem && !batch.rows.failure && rows.some(isReady) && (
        <Notice variant="error">{batch.problem}</Notice>
      )}
      {batch.hasRun && <Account {...{ rows, batch }} />}
      {GROUPS.map((name) => (
        <Group key={name} title={t(`groups.${name}`)}>
          {(groups.get(name) ?? []).map((row) => (
            <InvoiceLine key={row.cfdi.id} {...{ row, rows, freePdfs, batch }} onUndone={() => reopen(row)} />
          ))}
        </Group>
      ))}
      <Group title={t('groups.unused')}>
        {unused.map(([{ name, digest }, problem]) => (
          <div key={name + digest}>
            <strong>{name}</strong>
            <Help>{t(`unused.${problem}`, SIZES)}</Help>
          </div>
        ))}
      </Group>
      <Confirmation {...{ rows, batch }} />
    </Stack>
  );
}
