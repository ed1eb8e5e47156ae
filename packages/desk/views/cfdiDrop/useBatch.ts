import { useEffect, useMemo, useRef, useState } from 'react';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { refresh } from '../../app/DeskProvider/queries.ts';
import { useDeskMutation } from '../../kit/useDeskMutation.ts';
import { useDeskQuery, type Loaded } from '../../kit/useDeskQuery.ts';
import type { CfdiDropDesk } from '../../port/cfdiDrop.ts';
import type { DeskErrorCode } from '../../port/errors.ts';
import { afterAttempts, attachAll, type Attempt } from './rules/attachAll.ts';
import { matchCfdis } from './rules/matchCfdis.ts';
import { pairFiles } from './rules/pairFiles.ts';
import { planOf, type Answer, type ReadyRow, type Row } from './rules/planOf.ts';
import type { DroppedFile } from './rules/readFiles.ts';

export interface Batch {
  rows: Loaded<Row[]>;
  loosePdfs: DroppedFile[];
  /** While it attaches. */
  progress?: { done: number; total: number };
  /** Why the last run ended early, in words. */
  problem?: string;
  hasRun: boolean;
  /** Whether this visit attached it, even if the answer was lost. */
  isDone(row: Row): boolean;
  failureOf(row: Row): DeskErrorCode | undefined;
  answer(row: Row, answer: Answer): void;
  attach(rows: ReadyRow[]): void;
  stop(): void;
}

export const REOPENED: Answer = { cover: undefined, isReopened: true };

/** After these, it may have been stored all the same. */
const UNANSWERED: DeskErrorCode[] = ['unreachable', 'unreadable_answer'];

export function useBatch(desk: CfdiDropDesk, files: DroppedFile[]): Batch {
  const { queries } = useDesk();
  const [answers, setAnswers] = useState<Partial<Record<string, Answer>>>({});
  const [attempts, setAttempts] = useState<Attempt[]>([]);
  const [progress, setProgress] = useState<Batch['progress']>();
  const attemptCount = useRef(0);
  const running = useRef<AbortController>();
  const { problem, start } = useDeskMutation();
  useEffect(() => () => running.current?.abort(), []);

  const pairing = useMemo(() => pairFiles(files), [files]);
  const ids = pairing.invoices.map(({ cfdi }) => cfdi.id);
  const { data, ...reading } = useDeskQuery(
    async () => {
      const attemptsBefore = attemptCount.current;
      const rfcs = new Set(pairing.invoices.map(({ cfdi }) => cfdi.rfc));
      return { ...(await desk.candidates([...rfcs], ids)), attemptsBefore };
    },
    [...ids].sort(),
  );

  const isRunning = !!progress;
  const verdicts = useMemo(() => {
    if (!data || isRunning) return undefined;
    const requests = afterAttempts(data.requests, attempts.slice(data.attemptsBefore));
    return matchCfdis(pairing.invoices, { ...data, requests });
  }, [data, isRunning, attempts, pairing]);

  const answer: Batch['answer'] = ({ cfdi: { id } }, given) =>
    setAnswers((earlier) => ({ ...earlier, [id]: { ...earlier[id], ...given } }));
  const note = (attempt: Attempt): void => {
    attemptCount.current++;
    setAttempts((earlier) => [...earlier, attempt]);
    setProgress((earlier) => earlier && { ...earlier, done: earlier.done + 1 });
    if ('failure' in attempt && attempt.failure === 'changed_meanwhile') answer(attempt.row, REOPENED);
  };
  const run = async (rows: ReadyRow[]): Promise<void> => {
    running.current = new AbortController();
    setProgress({ done: 0, total: rows.length });
    try {
      await attachAll(desk, rows, note, running.current.signal);
    } finally {
      setProgress(undefined);
      refresh(queries);
    }
  };

  const lastAttempts = new Map(attempts.map((attempt) => [attempt.row.cfdi.id, attempt]));
  const failureOf: Batch['failureOf'] = ({ cfdi }) => {
    const attempt = lastAttempts.get(cfdi.id);
    return attempt && 'failure' in attempt ? attempt.failure : undefined;
  };
  return {
    rows: { ...reading, data: verdicts && planOf(pairing, verdicts, answers) },
    loosePdfs: pairing.loosePdfs,
    progress,
    problem,
    hasRun: attempts.length > 0,
    isDone(row) {
      const failure = failureOf(row);
      const wasTried = lastAttempts.has(row.cfdi.id) && (!failure || UNANSWERED.includes(failure));
      return wasTried && row.verdict.kind === 'attached';
    },
    failureOf,
    answer,
    attach: (rows) => void start(() => run(rows)),
    stop: () => running.current?.abort(),
  };
}
