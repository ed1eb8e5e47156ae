import type { CfdiRequest } from '../../../port/cfdiDrop.ts';
import { overlap, type Cover } from './covers.ts';
import type { Doubt, Verdict } from './matchCfdis.ts';
import type { Invoice, Pairing } from './pairFiles.ts';
import type { DroppedFile } from './readFiles.ts';

/** Staff's answer for a CFDI that is not to be attached. */
export const LEAVE_OUT = 'leaveOut';

export interface Answer {
  /** A cover's key, or `LEAVE_OUT`. */
  cover?: string;
  /** Its match was undone or went stale, so it is no longer taken for sure. */
  isReopened?: boolean;
  /** The digest of a PDF that staff paired with it. */
  pdf?: string;
}

export interface Row extends Invoice {
  verdict: Verdict;
  /** Why staff are asked. It stays once they have answered. */
  doubt?: Doubt | 'again';
  /** The payments that it goes to. */
  cover?: Cover;
  isLeftOut: boolean;
  /** No name gave it a PDF. */
  asksForPdf: boolean;
}

export type ReadyRow = Row & { cover: Cover; pdf: DroppedFile };

export const isReady = (row: Row): row is ReadyRow => !!row.cover && !!row.pdf;

/** The verdicts with staff's answers, which come first. No payment and no PDF is in two rows. */
export function planOf(
  { invoices, loosePdfs }: Pairing,
  verdicts: Map<string, Verdict>,
  answers: Partial<Record<string, Answer>>,
): Row[] {
  const freePdfs = new Map(loosePdfs.map((pdf) => [pdf.digest, pdf]));
  const rows = invoices.flatMap((invoice): Row[] => {
    const verdict = verdicts.get(invoice.cfdi.id);
    const { cover, pdf: digest = '' } = answers[invoice.cfdi.id] ?? {};
    const pdf = invoice.pdf ?? freePdfs.get(digest);
    if (pdf) freePdfs.delete(pdf.digest);
    return verdict
      ? [{ ...invoice, pdf, verdict, isLeftOut: cover === LEAVE_OUT, asksForPdf: !invoice.pdf }]
      : [];
  });

  const taken: Cover[] = [];
  const take = (row: Row, cover?: Cover): void => {
    if (!cover || taken.some((other) => overlap(cover, other))) return;
    taken.push(cover);
    row.cover = cover;
  };
  const answerTo = ({ cfdi }: Row): string | undefined => answers[cfdi.id]?.cover;
  for (const row of rows) {
    if ('covers' in row.verdict)
      take(
        row,
        row.verdict.covers.find(({ key }) => key === answerTo(row)),
      );
  }
  for (const row of rows) {
    const { verdict } = row;
    if (verdict.kind === 'doubtful') row.doubt = verdict.doubt;
    if (verdict.kind !== 'sure') continue;
    const isStale = answerTo(row) && !row.cover && !row.isLeftOut;
    if (isStale || answers[row.cfdi.id]?.isReopened) row.doubt = 'again';
    else if (taken.some((other) => other !== row.cover && overlap(other, verdict.cover)))
      row.doubt = 'contested';
    else if (!answerTo(row)) take(row, verdict.cover);
  }
  return rows;
}

/** Given one request for each CFDI: how many addresses get mail, and how many CFDIs go to a gift that has none. */
export function mailOf(requests: CfdiRequest[]): { donors: number; unaddressed: number } {
  const addresses = requests.flatMap(({ email }) => email ?? []);
  return { donors: new Set(addresses).size, unaddressed: requests.length - addresses.length };
}
