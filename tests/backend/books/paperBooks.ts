// The books as a treasurer would keep them on paper. This shares no code with the product or its stand-ins.
import type { Movement } from '@arbolitos/desk/port/ledger.ts';
import type { LedgerTotals, Statement } from '@arbolitos/desk/port/statement.ts';

export const PRICE = 3_500;

export const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

const withIva = (amount: number, basisPoints: number, fixed: number): number =>
  Math.round(((Math.round((amount * basisPoints) / 10_000) + fixed) * 116) / 100);

/** The stand-ins' prices, from docs/providers.md. */
export const FEES = {
  card: (amount: number): number => withIva(amount, 360, 300),
  oxxo: (amount: number): number => withIva(amount, 400, 300),
  paypal: (amount: number): number => withIva(amount, 395, 400),
  offline: (): number => 0,
  gift: (): number => 0,
  returnedByPayPal: (amount: number): number => withIva(amount, 395, 0),
  dispute: withIva(0, 0, 15_000),
};

export interface Entry {
  day: string;
  kind: Movement['kind'];
  gross: number;
  fee: number;
}

export interface PaperPayment {
  channel: 'card' | 'oxxo' | 'paypal' | 'offline' | 'gift';
  purpose: Movement['purpose'];
  projectSlug: string | null;
  forestId: string | null;
  /** The payment itself comes first. */
  entries: Entry[];
  /** A day for each tree. */
  plantedOn: string[];
}

export interface PaperCode {
  code: string;
  amount: number;
  issuedOn: string;
  expiresOn: string | null;
  sale?: PaperPayment;
  spendings: PaperPayment[];
  /** The days on which it was cancelled and restored, by turns. */
  switchedOn: string[];
}

const monthOf = (day: string): string => day.slice(0, 7);
const isBy = (month: string, day: string): boolean => monthOf(day) <= month;
const LAST = '9999-12';

export const leftOf = ({ entries }: PaperPayment, month = LAST): number =>
  sum(entries.filter(({ day }) => isBy(month, day)).map(({ gross }) => gross));

const paidFor = (payment: PaperPayment, month: string): number =>
  ['trees', 'monthly'].includes(payment.purpose) ? Math.floor(leftOf(payment, month) / PRICE) : 0;

export const waitingOf = (payment: PaperPayment, month = LAST): number =>
  Math.max(paidFor(payment, month) - payment.plantedOn.filter((day) => isBy(month, day)).length, 0);

const spentOf = ({ spendings }: PaperCode, month: string): number =>
  sum(spendings.map((spending) => leftOf(spending, month)));

/** `today` is the first day that has not ended. */
export function balanceOf(code: PaperCode, today: string, month = LAST): number {
  const { amount, issuedOn, expiresOn, sale, switchedOn } = code;
  const hasExpired = expiresOn !== null && expiresOn < today && isBy(month, expiresOn);
  const isCancelled = switchedOn.filter((day) => isBy(month, day)).length % 2 === 1;
  if (!isBy(month, issuedOn) || hasExpired || isCancelled) return 0;
  const returned = sale ? sale.entries[0]!.gross - leftOf(sale, month) : 0;
  return Math.max(amount - returned - spentOf(code, month), 0);
}

export function totalsOf(lines: Pick<Entry, 'gross' | 'fee'>[]): LedgerTotals {
  const [gross, fee] = [sum(lines.map((line) => line.gross)), sum(lines.map((line) => line.fee))];
  return { count: lines.length, gross, fee, net: gross - fee, unknownFees: 0 };
}

/** What staff void is rubbed out, and what they correct is written over. */
export class PaperBooks<Payment extends PaperPayment> {
  payments: Payment[] = [];
  codes: PaperCode[] = [];

  /** `months` are all those that have anything, in order. */
  constructor(readonly months: string[]) {}

  private before = (month: string): string => this.months[this.months.indexOf(month) - 1] ?? '';

  lines(month: string): (Payment & Entry)[] {
    return this.payments
      .filter(({ channel }) => channel !== 'gift')
      .flatMap((payment) => payment.entries.map((entry) => ({ ...payment, ...entry })))
      .filter(({ day }) => monthOf(day) === month);
  }

  /** The most of its trees that were both planted and paid for at the end of any month so far. */
  private delivered(payment: Payment, month: string): number {
    const ends = this.months.filter((each) => each <= month);
    return Math.max(0, ...ends.map((end) => paidFor(payment, end) - waitingOf(payment, end)));
  }

  treesOwed(month: string): Statement['treesOwed'] {
    const before = this.before(month);
    const over = (count: (payment: Payment) => number): number => sum(this.payments.map(count));
    const opening = over((each) => waitingOf(each, before));
    const given = over((each) => (monthOf(each.entries[0]!.day) === month ? paidFor(each, month) : 0));
    const planted = over((each) => this.delivered(each, month) - this.delivered(each, before));
    const closing = over((each) => waitingOf(each, month));
    return { opening, given, planted, voided: opening + given - planted - closing, closing };
  }

  unspentCodes(month: string, today: string): Statement['unspentCodes'] {
    const before = this.before(month);
    const over = (count: (code: PaperCode) => number): number => sum(this.codes.map(count));
    const opening = over((code) => balanceOf(code, today, before));
    const issued = over(({ issuedOn, amount }) => (monthOf(issuedOn) === month ? amount : 0));
    const spent = over((code) => spentOf(code, month) - spentOf(code, before));
    const closing = over((code) => balanceOf(code, today, month));
    return { opening, issued, spent, ended: opening + issued - spent - closing, closing };
  }
}
