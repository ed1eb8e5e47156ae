import { parseRfc } from '@arbolitos/domain/donations/tax.ts';
import { groupBy } from '@arbolitos/domain/groupBy.ts';
import type { CfdiCandidates, CfdiRequest } from '../../../port/cfdiDrop.ts';
import { coversOf, overlap, type Cover } from './covers.ts';
import type { Invoice } from './pairFiles.ts';
import type { StampedCfdi } from './readFiles.ts';

/** A CFDI that came more days than this after its payment is asked about. It allows for invoicing at month end. */
const FAR_DAYS = 35;
/** To beat an older payment, the nearest is at most this old, and the other is `APART_DAYS` older. */
const SOON_DAYS = 10;
const APART_DAYS = 20;
/** A CFDI is dated where it is issued, which may be a day behind Mexico City. */
const ZONE_DAYS = 1;

export type Doubt =
  | 'replacement'
  | 'generic'
  | 'undated'
  | 'early'
  | 'far'
  | 'several'
  | 'nearerAnswered'
  | 'nearerUnrequested'
  | 'inGlobal'
  | 'details'
  | 'contested';

export type Obstacle =
  | 'disputed'
  | 'notIncome'
  | 'global'
  | 'outside'
  | 'cancelled'
  | 'superseded'
  | 'noRequest'
  | 'answered'
  | 'noneWaiting'
  | 'otherAmount';

export type Verdict =
  | { kind: 'attached'; payments: [CfdiRequest, ...CfdiRequest[]] }
  /** `payments` are those that the obstacle speaks of. */
  | { kind: 'refused'; obstacle: Obstacle; payments: CfdiRequest[] }
  | { kind: 'sure'; cover: Cover; covers: Cover[] }
  | { kind: 'doubtful'; doubt: Doubt; covers: Cover[] };

interface Case {
  cfdi: StampedCfdi;
  open: Cover[];
  answered: Cover[];
}

const isGeneric = ({ rfc }: StampedCfdi): boolean => !!parseRfc(rfc)?.isGeneric;

function differsInDetails({ details }: StampedCfdi, { payments }: Cover): boolean {
  return (['postalCode', 'regime', 'use'] as const).some(
    (name) => details[name] && payments.some((payment) => payment[name] !== details[name]),
  );
}

/** Judges one CFDI as if it were alone. Null if the first of `open` is surely its own. */
function doubtOf({ cfdi, open, answered }: Case): Doubt | null {
  const [best, ...others] = open;
  if (!best) return 'contested';
  // A replacement is dated long after its payment, so its date says nothing.
  if (cfdi.replaces.length > 0 || open.some(({ replaces }) => replaces)) return 'replacement';
  if (isGeneric(cfdi)) return 'generic';
  if (!cfdi.issuedOn) return 'undated';
  if (best.gap < 0) return 'early';

  const isBeaten = ({ gap }: Cover): boolean =>
    best.payments.length === 1 && best.gap <= SOON_DAYS && gap >= best.gap + APART_DAYS;
  if (others.some((other) => other.gap >= -ZONE_DAYS && !isBeaten(other))) return 'several';
  if (best.gap > FAR_DAYS) return 'far';
  const fitsAsWell = (gap: number): boolean => gap >= -ZONE_DAYS && gap <= best.gap;
  if (answered.some(({ gap }) => fitsAsWell(gap))) return 'nearerAnswered';
  if (best.unrequestedGaps.some(fitsAsWell)) return 'nearerUnrequested';
  if (best.isInGlobal) return 'inGlobal';
  return differsInDetails(cfdi, best) ? 'details' : null;
}

/** Whether a CFDI has a fair claim to these payments, so that no other can be sure of them. */
function claims({ cfdi, open }: Case, wanted: Cover): boolean {
  const [best] = open;
  if (!best) return false;
  const isDated = cfdi.issuedOn && cfdi.replaces.length === 0;
  if (!isDated) return open.every((cover) => overlap(cover, wanted));
  return overlap(best, wanted) && best.gap >= -SOON_DAYS && best.gap <= FAR_DAYS;
}

/** The CFDIs of one RFC. A round settles all that are sure at once, so order plays no part, and that may clear up others. */
function settle(cases: Case[], verdicts: Map<string, Verdict>): void {
  const taken: Cover[] = [];
  const isTaken = (cover: Cover): boolean => taken.some((other) => overlap(cover, other));
  let unsettled = cases;
  let takenBefore: number;
  do {
    takenBefore = taken.length;
    const round = unsettled.map(({ cfdi, open, answered }) => ({
      cfdi,
      covers: open,
      open: open.filter((cover) => !isTaken(cover)),
      answered: [...answered, ...open.filter(isTaken)],
    }));
    for (const one of round) {
      const { cfdi, covers, open } = one;
      const [cover] = open;
      const doubt = doubtOf(one);
      if (!doubt && cover && !round.some((other) => other !== one && claims(other, cover))) {
        verdicts.set(cfdi.id, { kind: 'sure', cover, covers });
        taken.push(cover);
      } else verdicts.set(cfdi.id, { kind: 'doubtful', doubt: doubt ?? 'contested', covers });
    }
    unsettled = unsettled.filter(({ cfdi }) => verdicts.get(cfdi.id)?.kind !== 'sure');
  } while (taken.length > takenBefore);
}

const refused = (obstacle: Obstacle, payments: CfdiRequest[] = []): Verdict => ({
  kind: 'refused',
  obstacle,
  payments,
});

function whyNoCover({ cfdi, answered: [nearest] }: Case, requests: CfdiRequest[]): Verdict {
  const waiting = requests.filter(({ state, amount }) => state !== 'issued' && amount > 0);
  if (nearest && (waiting.length === 0 || Math.abs(nearest.gap) <= FAR_DAYS))
    return refused('answered', nearest.payments);
  if (isGeneric(cfdi)) return refused('global');
  if (waiting.length > 0) return refused('otherAmount', waiting);
  return refused(requests.length > 0 ? 'noneWaiting' : 'noRequest');
}

/** The verdict on each CFDI, by its folio. No payment is in two that are sure. */
export function matchCfdis(
  invoices: Pick<Invoice, 'cfdi' | 'isDisputed'>[],
  { requests, cancelledIds, outsideIds }: CfdiCandidates,
): Map<string, Verdict> {
  const ordered = [...requests].sort(
    (a, b) => a.paymentNumber - b.paymentNumber || (a.paymentId < b.paymentId ? -1 : 1),
  );
  const byRfc = groupBy(ordered, ({ rfc }) => rfc);
  const byFolio = groupBy(ordered, ({ cfdiId }) => cfdiId ?? '');
  const superseded = new Set(invoices.flatMap(({ cfdi }) => cfdi.replaces));
  const verdicts = new Map<string, Verdict>();
  const cases: Case[] = [];

  const verdictOn = (cfdi: StampedCfdi, isDisputed: boolean): Verdict | undefined => {
    const payments = byFolio.get(cfdi.id);
    if (payments) return { kind: 'attached', payments };
    if (isDisputed) return refused('disputed');
    if (!cfdi.isIncome) return refused('notIncome');
    if (cfdi.isGlobal) return refused('global');
    if (outsideIds.includes(cfdi.id)) return refused('outside');
    if (cancelledIds.includes(cfdi.id)) return refused('cancelled');
    return superseded.has(cfdi.id) ? refused('superseded') : undefined;
  };
  for (const { cfdi, isDisputed } of invoices) {
    const own = byRfc.get(cfdi.rfc) ?? [];
    const verdict = verdictOn(cfdi, isDisputed);
    const one = { cfdi, ...coversOf(cfdi, verdict ? [] : own) };
    if (one.open.length > 0) cases.push(one);
    else verdicts.set(cfdi.id, verdict ?? whyNoCover(one, own));
  }
  for (const group of groupBy(cases, ({ cfdi }) => cfdi.rfc).values()) settle(group, verdicts);
  return verdicts;
}
