import { day, money, type Facts, type FactValue, type FieldName } from '../../kit/DeskPage/facts.ts';
import type { Movement } from '../../port/ledger.ts';
import type { Vocabulary } from './vocabulary.ts';

export const FIGURES = ['gross', 'fee', 'net'] as const;

/** What can happen to a line, each with the field that says when. */
export const CHANGES = [
  ['entered', 'recordedAt'],
  ['reclassified', 'reclassifiedAt'],
  ['voided', 'voidedAt'],
] as const;

export const isInPesos = ({ currency }: Movement): boolean => currency === 'MXN';

export function kindOf({ kind, purpose, paymentNumber }: Movement, { t }: Vocabulary): string {
  const isRenewal = kind === 'payment' && purpose === 'monthly' && paymentNumber > 1;
  return isRenewal ? t('ledger.renewal') : t(`kinds.${kind}`);
}

export const purposeOf = ({ purpose }: Pick<Movement, 'purpose'>, { t, ofDesk }: Vocabulary): string =>
  purpose === 'trees' || purpose === 'monthly' || purpose === 'codes'
    ? t(`purposes.${purpose}`)
    : ofDesk(`income.kinds.${purpose}`);

interface Column {
  name: FieldName;
  /** In characters, for a workbook. */
  width: number;
  read(line: Movement, words: Vocabulary): FactValue;
}

/** Other currencies have columns of their own, so that the sum of a column of pesos is the statement's. */
const amount = (
  name: FieldName,
  figure: (typeof FIGURES)[number],
  { inPesos }: { inPesos: boolean },
): Column => ({
  name,
  width: inPesos ? 15 : 26,
  read: (line) => {
    const cents = line[figure];
    return cents !== null && isInPesos(line) === inPesos ? money(cents) : null;
  },
});

/** Those of every export of movements. */
export const MOVEMENT_COLUMNS: Column[] = [
  { name: 'createdAt', width: 12, read: (line) => day(line.day) },
  {
    name: 'isDayGuessed',
    width: 18,
    read: (line, { t }) => (line.isDayKnown ? null : t('ledger.isGuessed')),
  },
  { name: 'movement', width: 20, read: kindOf },
  { name: 'donor', width: 30, read: (line) => line.donor },
  { name: 'method', width: 18, read: (line, { ofDesk }) => ofDesk(`donation.method.${line.channel}`) },
  amount('gross', 'gross', { inPesos: true }),
  amount('fee', 'fee', { inPesos: true }),
  amount('net', 'net', { inPesos: true }),
  { name: 'providerId', width: 32, read: (line) => line.providerId },
  { name: 'confirmationId', width: 20, read: (line) => line.confirmationId },
  { name: 'paymentNumber', width: 19, read: (line) => line.paymentNumber },
  { name: 'purpose', width: 22, read: purposeOf },
  { name: 'concept', width: 28, read: (line) => line.concept },
  { name: 'reference', width: 20, read: (line) => line.reference },
  { name: 'project', width: 28, read: (line, { projectName }) => projectName(line.projectSlug) },
  { name: 'forest', width: 28, read: (line) => line.forest?.title },
  {
    name: 'taxReceipt',
    width: 26,
    read: (line, { t }) => t(`ledger.taxReceipt.${line.taxReceipt ?? 'none'}`),
  },
  { name: 'email', width: 30, read: (line) => line.email },
  { name: 'utmSource', width: 16, read: (line) => line.utmSource },
  { name: 'utmMedium', width: 16, read: (line) => line.utmMedium },
  { name: 'utmCampaign', width: 22, read: (line) => line.utmCampaign },
  { name: 'referringSite', width: 20, read: (line) => line.referringSite },
  { name: 'currency', width: 12, read: (line) => line.currency },
  amount('foreignGross', 'gross', { inPesos: false }),
  amount('foreignFee', 'fee', { inPesos: false }),
];

export const movementFacts = (line: Movement, words: Vocabulary): Facts =>
  Object.fromEntries(MOVEMENT_COLUMNS.map(({ name, read }) => [name, read(line, words)]));
