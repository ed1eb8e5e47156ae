import type { DeskDonation } from '@arbolitos/desk/port/donations.ts';
import { randomUUID } from 'node:crypto';
import { DETAILS, giftOf, treesOf, type WholeDesk } from '../desk/support.ts';
import type { Gift, World } from '../donations/support.ts';
import type { Grove } from '../figures/grove.ts';
import { orderOf, presentOf, spending } from '../presents/support.ts';
import {
  balanceOf,
  FEES,
  leftOf,
  PRICE,
  waitingOf,
  type Entry,
  type PaperBooks,
  type PaperCode,
  type PaperPayment,
} from './paperBooks.ts';

/** With what it takes to find it again. */
export interface Payment extends PaperPayment {
  donationId: string;
  checkoutId?: string;
  /** Its place among the payments of its donation, from 0. */
  index: number;
}
type Unpaid = Omit<Payment, 'entries' | 'plantedOn' | 'index'>;

/** `pick` makes its choices. It answers false if there was nothing to act on. */
export type Dealing = (pick: number) => Promise<unknown>;

const PROJECTS = [null, 'patamban', 'cuatro-palos'];
const choose = <Item>(items: readonly Item[], pick: number): Item | undefined => items[pick % items.length];
const withCentavos = (pick: number): number => 2 * PRICE + (pick % 50_000);
const has = ({ entries }: Payment, wanted: Entry['kind']): boolean =>
  entries.some(({ kind }) => kind === wanted);

/** Does each thing twice: through the product, and on paper. */
export class Dealings {
  today = '';
  private readonly vouchers: [Unpaid, number][] = [];
  private readonly batches = new Map<string, PaperCode[]>();

  constructor(
    private readonly world: World,
    private readonly desk: WholeDesk,
    private readonly grove: Grove,
    private readonly paper: PaperBooks<Payment>,
  ) {}

  private enter(unpaid: Unpaid, gross: number, { day = this.today, index = 0 } = {}): Payment {
    const entry = { day, kind: 'payment', gross, fee: FEES[unpaid.channel](gross) } as const;
    const payment = { ...unpaid, index, entries: [entry], plantedOn: [] };
    this.paper.payments.push(payment);
    return payment;
  }

  private async started(
    { form, receiptToken, checkoutId }: Gift,
    channel: Payment['channel'],
    purpose: Payment['purpose'],
  ): Promise<Unpaid> {
    const [row] = await this.world.backend.sql<{ id: string }>(
      'select id from donations where receipt_token = $1',
      [receiptToken],
    );
    const [projectSlug, forestId] = [form.projectSlug ?? null, form.forest ? this.grove.id : null];
    return { donationId: row!.id, checkoutId, channel, purpose, projectSlug, forestId };
  }

  private recorded = (donationId: string, purpose: Payment['purpose'], projectSlug: string | null = null) =>
    ({ donationId, channel: 'offline', purpose, projectSlug, forestId: null }) as const;

  private providerOf = ({ channel }: Payment) => this.world[channel === 'paypal' ? 'paypal' : 'stripe'];

  /** Acts on one of the payments that fit. */
  private onOne =
    (fits: (payment: Payment) => boolean, act: (payment: Payment, pick: number) => Promise<void>): Dealing =>
    async (pick) => {
      const payment = choose(this.paper.payments.filter(fits), pick);
      return payment ? act(payment, pick) : false;
    };

  private give =
    (channel: 'card' | 'oxxo' | 'paypal', kind: 'single' | 'monthly' = 'single'): Dealing =>
    async (pick) => {
      const amount = 2 * PRICE + 100 * (pick % 500);
      const gift = await this.world.start({
        method: channel === 'paypal' ? 'paypal' : 'stripe',
        pledge: { kind, amount },
        ...(pick % 4 === 0
          ? { forest: this.grove.slug }
          : { projectSlug: choose(PROJECTS, pick) ?? undefined }),
      });
      const unpaid = await this.started(gift, channel, kind === 'monthly' ? 'monthly' : 'trees');
      if (channel === 'oxxo') {
        await this.world.stripe.pay(gift.checkoutId, 'oxxo');
        this.vouchers.push([unpaid, amount]);
      } else {
        await this.world.pay(gift);
        this.enter(unpaid, amount);
      }
    };

  private payVoucher: Dealing = async () => {
    const voucher = this.vouchers.shift();
    if (!voucher) return false;
    await this.world.stripe.settle(voucher[0].checkoutId!);
    return this.enter(...voucher);
  };

  private renew = this.onOne(
    ({ purpose }) => purpose === 'monthly',
    async (first) => {
      await this.providerOf(first).renew(first.checkoutId!);
      const index = this.paper.payments.filter(({ donationId }) => donationId === first.donationId).length;
      this.enter(first, first.entries[0]!.gross, { index });
    },
  );

  private isRefundable = (payment: Payment): boolean =>
    ['card', 'paypal'].includes(payment.channel) && leftOf(payment) > 0;

  private refund = (fits: (payment: Payment) => boolean = () => true): Dealing =>
    this.onOne(
      (payment) => this.isRefundable(payment) && fits(payment),
      async (payment, pick) => {
        const centavos = pick % 3 === 0 ? leftOf(payment) : 1 + (pick % leftOf(payment));
        await this.providerOf(payment).refund(payment.checkoutId!, { centavos, payment: payment.index });
        const fee = payment.channel === 'paypal' ? 0 - FEES.returnedByPayPal(centavos) : 0;
        payment.entries.push({ day: this.today, kind: 'refund', gross: -centavos, fee });
      },
    );

  private failRefund = this.onOne(
    ({ entries }) => entries.at(-1)!.kind === 'refund',
    async (payment) => {
      await this.providerOf(payment).failRefund(payment.checkoutId!, { payment: payment.index });
      const { gross, fee } = payment.entries.at(-1)!;
      payment.entries.push({ day: this.today, kind: 'refund_failed', gross: -gross, fee: 0 - fee });
    },
  );

  private loseDispute = this.onOne(this.isRefundable, async (payment) => {
    await this.providerOf(payment).dispute(payment.checkoutId!, { payment: payment.index });
    await this.providerOf(payment).closeDispute(payment.checkoutId!, 'lost', { payment: payment.index });
    if (payment.channel === 'card')
      payment.entries.push({ day: this.today, kind: 'dispute_fee', gross: 0, fee: FEES.dispute });
    payment.entries.push({ day: this.today, kind: 'lost_dispute', gross: -leftOf(payment), fee: 0 });
  });

  private repay = this.onOne(
    (payment) =>
      ['oxxo', 'offline'].includes(payment.channel) &&
      payment.purpose !== 'codes' &&
      !has(payment, 'repayment'),
    async (payment, pick) => {
      const amount = 1 + (pick % leftOf(payment));
      const { payments } = await this.desk.donations.get(payment.donationId);
      await this.desk.donations.setRepayment!(payments[0]!.id, { amount, repaidOn: this.today });
      payment.entries.push({ day: this.today, kind: 'repayment', gross: -amount, fee: 0 });
    },
  );

  private async transfer(pick: number, day = this.today): Promise<void> {
    const [amount, projectSlug = null] = [withCentavos(pick), choose(PROJECTS, pick)];
    const gift = giftOf({ receivedOn: day, projectSlug, pledge: { kind: 'single', amount } });
    await this.desk.donations.record(gift);
    this.enter(this.recorded(gift.key, 'trees', projectSlug), amount, { day });
  }

  private earn: Dealing = async (pick) => {
    const [amount, incomeKind] = [9_600_000 + pick, choose(['event', 'grant', 'other'] as const, pick)!];
    const income = { ...giftOf({ receivedOn: this.today }), amount, incomeKind, concept: 'Una jornada' };
    this.enter(this.recorded((await this.desk.books.recordIncome(income)).id, incomeKind), amount);
  };

  private issue =
    (isSold: boolean): Dealing =>
    async (pick) => {
      const [count, amount] = [2, withCentavos(pick)];
      const month = choose(
        this.paper.months.filter((each) => `${each}-28` >= this.today),
        pick,
      );
      const expiresOn = isSold || !month ? null : `${month}-28`;
      const buyer = isSold ? giftOf({ receivedOn: this.today }) : null;
      const { giftCodes } = this.desk;
      const { id } = await giftCodes.issue({
        key: randomUUID(),
        label: 'Equipo',
        count,
        amount,
        expiresOn,
        buyer,
      });
      const sale = isSold ? this.enter(this.recorded(id, 'codes'), count * amount) : undefined;
      const { items } = await giftCodes.codes({ filter: { batchId: id } });
      this.batches.set(
        id,
        items.map(({ code }) => this.enterCode({ code, amount, expiresOn, sale })),
      );
    };

  private enterCode(code: Pick<PaperCode, 'code' | 'amount' | 'expiresOn' | 'sale'>): PaperCode {
    const entered = { ...code, issuedOn: this.today, spendings: [], switchedOn: [] };
    this.paper.codes.push(entered);
    return entered;
  }

  private buyPresent: Dealing = async () => {
    const gift = await this.world.donate(orderOf());
    const sale = this.enter(await this.started(gift, 'card', 'codes'), 10 * PRICE);
    this.enterCode({
      code: (await presentOf(this.world, gift)).code!,
      amount: 10 * PRICE,
      expiresOn: null,
      sale,
    });
  };

  private spend: Dealing = async (pick) => {
    const treesOn = (code: PaperCode): number => Math.floor(balanceOf(code, this.today) / PRICE);
    const code = choose(this.paper.codes.filter(treesOn), pick);
    if (!code) return false;
    const trees = 1 + (pick % treesOn(code));
    const gift = await this.world.start(spending(code.code, trees));
    return code.spendings.push(this.enter(await this.started(gift, 'gift', 'trees'), trees * PRICE));
  };

  private switchBatch =
    (cancelled: boolean): Dealing =>
    async (pick) => {
      const fitting = [...this.batches].filter(
        ([, [code]]) => code!.switchedOn.length % 2 === Number(!cancelled),
      );
      const [id, codes = []] = choose(fitting, pick) ?? [];
      if (!id) return false;
      await this.desk.giftCodes.setCancelled!(id, cancelled);
      return codes.forEach(({ switchedOn }) => switchedOn.push(this.today));
    };

  private plant = this.onOne(
    (payment) => payment.purpose === 'trees' && waitingOf(payment) > 0,
    async (payment, pick) => {
      const trees = await treesOf(this.desk, { id: payment.donationId });
      const details = { ...DETAILS, plantedOn: this.today, projectSlug: payment.projectSlug ?? 'patamban' };
      for (const { id } of trees.filter(({ state }) => state === 'waiting').slice(0, 1 + (pick % 3))) {
        await this.desk.trees.plant(id, details);
        payment.plantedOn.push(this.today);
      }
    },
  );

  /** The last day of the month before. */
  private lastMonth = (): string =>
    new Date(Date.parse(`${this.today.slice(0, 7)}-01`) - 1).toISOString().slice(0, 10);

  private correct = this.onOne(
    ({ channel, purpose, entries, plantedOn }) =>
      channel === 'offline' && purpose !== 'codes' && entries.length + plantedOn.length === 1,
    async ({ donationId, entries: [entry] }, pick) => {
      const gift: DeskDonation = await this.desk.donations.get(donationId);
      Object.assign(entry!, { gross: withCentavos(pick), day: pick % 2 ? this.today : this.lastMonth() });
      await this.desk.donations.correctGift!(donationId, {
        ...{ reference: null, language: 'es', treeNames: [], publicName: null, donorType: null },
        ...{ projectSlug: gift.projectSlug, amount: entry!.gross, receivedOn: entry!.day },
      });
    },
  );

  private rubOut = (fits: (payment: Payment) => boolean): Dealing =>
    this.onOne(fits, async (mistake) => {
      await this.desk.donations.cancel(mistake.donationId);
      this.paper.payments = this.paper.payments.filter((payment) => payment !== mistake);
      this.paper.codes = this.paper.codes.filter(({ sale }) => sale !== mistake);
      for (const code of this.paper.codes) code.spendings = code.spendings.filter((each) => each !== mistake);
      this.batches.delete(mistake.donationId);
    });

  /** None of these may change a month that has ended. */
  readonly ofTheDay: Record<string, Dealing> = {
    card: this.give('card'),
    paypal: this.give('paypal'),
    'OXXO voucher': this.give('oxxo'),
    'OXXO payment': this.payVoucher,
    monthly: (pick) => this.give(pick % 2 ? 'card' : 'paypal', 'monthly')(pick),
    renewal: this.renew,
    transfer: (pick) => this.transfer(pick),
    'other income': this.earn,
    refund: this.refund(),
    'refund of planted trees': this.refund(({ plantedOn }) => plantedOn.length > 0),
    'refund of a present': this.refund(({ purpose }) => purpose === 'codes'),
    'failed refund': this.failRefund,
    'lost dispute': this.loseDispute,
    repayment: this.repay,
    'codes sold': this.issue(true),
    'codes given away': this.issue(false),
    present: this.buyPresent,
    spending: this.spend,
    'another spending': this.spend,
    'codes cancelled': this.switchBatch(true),
    'codes restored': this.switchBatch(false),
    planting: this.plant,
    'another planting': this.plant,
  };

  /** These may. */
  readonly amendments: Record<string, Dealing> = {
    'late transfer': (pick) => this.transfer(pick, this.lastMonth()),
    correction: this.correct,
    'void gift': this.rubOut(({ channel, purpose }) => channel === 'offline' && purpose !== 'codes'),
    'void spending': this.rubOut(({ channel }) => channel === 'gift'),
    'void sale': this.rubOut(
      ({ donationId }) =>
        this.batches.get(donationId)?.every(({ spendings }) => spendings.length === 0) ?? false,
    ),
  };
}
