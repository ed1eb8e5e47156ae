import path from 'node:path';
import type Stripe from 'stripe';
import { randomKey, refuseUnless } from '../payments/checkout.ts';
import { feeOf } from '../payments/fees.ts';
import { Shelf } from '../payments/Shelf.ts';
import type { Simulator } from '../payments/Simulator.ts';
import { balanceTransactions, entryInPesos } from './balance.ts';
import { stripeEvent } from './events.ts';
import type { SessionDetails } from './objects.ts';
import { payoutTransactions, payoutView, type StoredPayout } from './payoutObjects.ts';

type Transaction = Stripe.BalanceTransaction;

/** Money that moved at Stripe without the site. */
interface Outside {
  id: string;
  createdAt: number;
  kind: 'charge' | 'fee';
  centavos: number;
  times: number;
}

export const netOf = (transactions: Transaction[]): number =>
  transactions.reduce((sum, { net }) => sum + net, 0);

function outsideTransactions({ id, createdAt: at, kind, centavos, times }: Outside): Transaction[] {
  return Array.from({ length: times }, (_, index) => {
    const shared = { id: `txn_${id}${index}`, at, reporting_category: kind };
    return entryInPesos(
      kind === 'charge'
        ? {
            ...shared,
            type: 'charge',
            source: `ch_${id}${index}`,
            amount: centavos,
            fee: feeOf('card', centavos),
          }
        : {
            ...shared,
            type: 'stripe_fee',
            source: null,
            amount: -centavos,
            description: 'Billing - Usage Fee',
          },
    );
  });
}

/** The account's balance, and its way to the bank. Nothing is paid out until someone says so. */
export class Payouts {
  readonly stored: Shelf<StoredPayout>;
  private readonly outside: Shelf<Outside>;

  constructor(readonly simulator: Simulator<SessionDetails>) {
    this.stored = new Shelf(path.join(simulator.folder, 'payouts'));
    this.outside = new Shelf(path.join(simulator.folder, 'outside'));
  }

  private transactions(): Transaction[] {
    return [
      ...balanceTransactions(this.simulator.checkouts.all()),
      ...this.outside.all().flatMap(outsideTransactions),
      ...this.stored.all().flatMap(payoutTransactions),
    ].sort((a, b) => a.created - b.created);
  }

  /** Oldest first, with the payout's own. */
  transactionsOf(payout: StoredPayout): Transaction[] {
    const held = new Set(payout.transactionIds);
    return this.transactions().filter(({ id }) => held.has(id));
  }

  /** What the next automatic payout would hold. */
  balance(): Transaction[] {
    const gone = new Set(this.stored.all().flatMap(({ transactionIds }) => transactionIds));
    return this.transactions().filter(({ id }) => !gone.has(id));
  }

  private find(id: string): StoredPayout {
    const payout = this.stored.get(id);
    refuseUnless(payout, `No such payout: ${id}`);
    return payout;
  }

  private announce(payout: StoredPayout, type: Stripe.Event.Type): void {
    this.stored.put(payout);
    this.simulator.webhooks.send(payout.id, stripeEvent(type, payoutView(payout), this.simulator.now()));
  }

  private create(centavos: number, held?: Transaction[]): string {
    const key = randomKey();
    const payout: StoredPayout = {
      id: `po_${key}`,
      createdAt: this.simulator.now(),
      centavos,
      isAutomatic: !!held,
      status: 'pending',
      transactionIds: held ? [...held.map(({ id }) => id), `txn_${key}`] : [],
    };
    this.announce(payout, 'payout.created');
    return payout.id;
  }

  readonly controls = {
    /** Pays out the whole balance, and gives the payout's ID. A `pending` one has no lines until `finishPayout`. */
    payOut: ({ pending = false, offBy = 0 }: { pending?: boolean; offBy?: number } = {}): string => {
      const held = this.balance();
      refuseUnless(held.length > 0, 'There is nothing to pay out.');
      const id = this.create(netOf(held) + offBy, held);
      if (!pending) this.controls.finishPayout(id);
      return id;
    },
    payOutByHand: (centavos: number): string => {
      refuseUnless(centavos > 0 && centavos <= netOf(this.balance()), 'The balance does not cover that.');
      const id = this.create(centavos);
      this.controls.finishPayout(id);
      return id;
    },
    finishPayout: (id: string): void => {
      const payout = this.find(id);
      refuseUnless(payout.status === 'pending', 'This payout is not pending.');
      payout.status = 'paid';
      if (payout.isAutomatic) this.announce(payout, 'payout.reconciliation_completed');
      this.announce(payout, 'payout.paid');
    },
    failPayout: (id: string): void => {
      const payout = this.find(id);
      refuseUnless(payout.status !== 'failed', 'This payout has failed already.');
      this.announce({ ...payout, status: 'failed', failedAt: this.simulator.now() }, 'payout.failed');
    },
    /** A charge that the site did not make, or a fee that Stripe takes by itself. */
    addToBalance: (kind: Outside['kind'], centavos: number, times = 1): void => {
      refuseUnless(Number.isInteger(centavos) && centavos > 0, `That is not an amount: ${centavos}`);
      this.outside.put({ id: randomKey(), createdAt: this.simulator.now(), kind, centavos, times });
    },
  };
}
