import path from 'node:path';
import type { StandInOptions } from '../standInTypes.ts';
import { createOutage, type Outage } from './apiMiddleware.ts';
import {
  addPayment,
  randomKey,
  refundedCentavos,
  refuseUnless,
  type Checkout,
  type Payment,
} from './checkout.ts';
import { Shelf } from './Shelf.ts';
import { Webhooks, type WebhookEvent } from './Webhooks.ts';

type CheckoutChange = 'approved' | 'expired' | 'ended';
export type PaymentChange =
  | 'completed'
  | 'settled'
  | 'lapsed'
  | 'renewed'
  | 'renewalFailed'
  | 'feeStated'
  | 'refunded'
  | 'refundFailed'
  | 'disputed'
  | 'disputeClosed';
/** Money moved in a customer's balance, which only Stripe keeps. */
type BalanceChange = 'underpaid' | 'overpaid' | 'balanceReturned';
export type Change =
  { kind: CheckoutChange | BalanceChange; payment?: never } | { kind: PaymentChange; payment: Payment };

interface Provider<Details> {
  name: 'stripe' | 'paypal';
  checkoutLifetimeHours: number;
  outageAnswer: object;
  sign: (body: string) => Record<string, string>;
  eventsOf: (checkout: Checkout<Details>, change: Change, baseUrl: string, at: number) => WebhookEvent[];
}

/** Which payment of a checkout, by position. The default is the last one that was paid. */
interface Which {
  payment?: number;
}

function paidPayment({ payments }: Checkout, { payment: index }: Which): Payment {
  const payment = index === undefined ? payments.findLast(({ state }) => state === 'paid') : payments[index];
  refuseUnless(payment?.state === 'paid', 'There is no such paid payment.');
  return payment;
}

/** The life of a payment, which is the same at both providers. They differ in how they tell it. */
export class Simulator<Details> {
  readonly baseUrl: string;
  readonly folder: string;
  readonly checkouts: Shelf<Checkout<Details>>;
  readonly webhooks: Webhooks;
  readonly outage: Outage;
  private clock: number | undefined;

  constructor(
    { apiUrl, dataDir }: StandInOptions,
    readonly provider: Provider<Details>,
  ) {
    this.baseUrl = `${apiUrl}/local/${provider.name}`;
    this.folder = path.join(dataDir, provider.name);
    this.checkouts = new Shelf(path.join(this.folder, 'checkouts'));
    const webhookUrl = `${apiUrl}/functions/v1/${provider.name}-webhook`;
    this.webhooks = new Webhooks(path.join(this.folder, 'events'), webhookUrl, provider.sign);
    this.outage = createOutage(provider.outageAnswer);
  }

  /** When money moves. A clock that was set gains a millisecond at each look, so that things keep their order. */
  now(): number {
    return this.clock === undefined ? Date.now() : this.clock++;
  }

  /** Takes a checkout's ID or the address of its page. */
  find(idOrUrl: string): Checkout<Details> {
    const checkout = this.checkouts.get(idOrUrl.replace(/[?#].*/, '').replace(/.*\//, ''));
    refuseUnless(checkout, `No such checkout: ${idOrUrl}`);
    return checkout;
  }

  findOpen(idOrUrl: string): Checkout<Details> {
    const checkout = this.find(idOrUrl);
    refuseUnless(checkout.state === 'open', `This checkout is ${checkout.state}.`);
    return checkout;
  }

  /** Stores a change that was just made, and sends its webhooks. */
  announce(checkout: Checkout<Details>, change: Change): void {
    this.checkouts.put(checkout);
    for (const event of this.provider.eventsOf(checkout, change, this.baseUrl, this.now())) {
      this.webhooks.send(checkout.id, event);
    }
  }

  /** There is no timer: every API call first lets time catch up. */
  expireAbandoned(): void {
    const oldest = Date.now() - this.provider.checkoutLifetimeHours * 3_600_000;
    for (const checkout of this.checkouts.all()) {
      if (checkout.createdAt < oldest && ['open', 'approved'].includes(checkout.state)) {
        this.announce(Object.assign(checkout, { state: 'expired' }), { kind: 'expired' });
      }
    }
  }

  private resolvePending(id: string, state: 'paid' | 'failed'): void {
    const checkout = this.find(id);
    const payment = checkout.payments.find((candidate) => candidate.state === 'pending');
    refuseUnless(payment, 'No payment is pending.');
    payment.state = state;
    if (state === 'paid') payment.settledAt = this.now();
    this.announce(checkout, { kind: state === 'paid' ? 'settled' : 'lapsed', payment });
  }

  private findRunning(id: string): Checkout<Details> {
    const checkout = this.find(id);
    refuseUnless(checkout.subscription && checkout.subscription !== 'ended', 'No subscription is running.');
    return checkout;
  }

  private chargeMonth(id: string, state: 'paid' | 'failed'): void {
    const checkout = this.findRunning(id);
    checkout.subscription = state === 'paid' ? 'active' : 'overdue';
    const payment = addPayment(checkout, checkout.payments[0]?.method ?? 'card', state, this.now());
    this.announce(checkout, { kind: state === 'paid' ? 'renewed' : 'renewalFailed', payment });
  }

  readonly controls = {
    failRequests: (...how: Parameters<Outage['failRequests']>): void => this.outage.failRequests(...how),
    setClock: (instant: string | null): void => {
      const clock = instant === null ? undefined : Date.parse(instant);
      refuseUnless(!Number.isNaN(clock), `That is not an instant: ${instant}`);
      this.clock = clock;
    },
    delayFees: (id: string): void => {
      this.checkouts.put(Object.assign(this.find(id), { delaysFees: true }));
    },
    stateFees: (id: string): void => {
      const checkout = this.checkouts.put(Object.assign(this.find(id), { delaysFees: false }));
      for (const payment of checkout.payments.filter(({ isFeeDelayed }) => isFeeDelayed)) {
        payment.isFeeDelayed = false;
        this.announce(checkout, { kind: 'feeStated', payment });
      }
    },
    list: (): Checkout<Details>[] => this.checkouts.all(),
    alter: (id: string, price: { centavos?: number; currency?: string }): void => {
      this.checkouts.put(Object.assign(this.find(id), price));
    },
    expire: (id: string): void => {
      this.announce(Object.assign(this.findOpen(id), { state: 'expired' }), { kind: 'expired' });
    },
    settle: (id: string): void => this.resolvePending(id, 'paid'),
    lapse: (id: string): void => this.resolvePending(id, 'failed'),
    renew: (id: string): void => this.chargeMonth(id, 'paid'),
    failRenewal: (id: string): void => this.chargeMonth(id, 'failed'),
    endSubscription: (id: string): void => {
      this.announce(Object.assign(this.findRunning(id), { subscription: 'ended' }), { kind: 'ended' });
    },
    refund: (id: string, options: Which & { centavos?: number } = {}): void => {
      const checkout = this.find(id);
      const payment = paidPayment(checkout, options);
      const left = payment.centavos - refundedCentavos(payment);
      const { centavos = left } = options;
      refuseUnless(payment.method !== 'oxxo', 'OXXO payments cannot be refunded.');
      refuseUnless(!payment.dispute || payment.dispute === 'won', 'A disputed payment cannot be refunded.');
      refuseUnless(
        Number.isInteger(centavos) && centavos > 0 && centavos <= left,
        `${left} centavos are left.`,
      );
      payment.refunds.push({ id: randomKey(), centavos, failed: false, createdAt: this.now() });
      this.announce(checkout, { kind: 'refunded', payment });
    },
    failRefund: (id: string, which: Which = {}): void => {
      const checkout = this.find(id);
      const payment = paidPayment(checkout, which);
      const refund = payment.refunds.at(-1);
      refuseUnless(refund && !refund.failed, 'There is no refund to fail.');
      refund.failed = true;
      refund.failedAt = this.now();
      this.announce(checkout, { kind: 'refundFailed', payment });
    },
    dispute: (id: string, which: Which = {}): void => {
      const checkout = this.find(id);
      const payment = paidPayment(checkout, which);
      refuseUnless(['card', 'paypal'].includes(payment.method), 'Cash and transfers cannot be disputed.');
      refuseUnless(!payment.dispute, 'This payment has been disputed already.');
      payment.dispute = 'open';
      payment.disputedAt = this.now();
      // A bank may claim a payment that was refunded already, which then leaves twice.
      payment.disputedCentavos = payment.centavos - refundedCentavos(payment) || payment.centavos;
      this.announce(checkout, { kind: 'disputed', payment });
    },
    closeDispute: (id: string, outcome: 'won' | 'lost', which: Which = {}): void => {
      const checkout = this.find(id);
      const payment =
        which.payment === undefined
          ? checkout.payments.find(({ dispute }) => dispute === 'open')
          : paidPayment(checkout, which);
      refuseUnless(payment?.dispute === 'open', 'No dispute is open.');
      payment.dispute = outcome;
      payment.disputeClosedAt = this.now();
      this.announce(checkout, { kind: 'disputeClosed', payment });
    },
  };
}
