import type {
  DonationActions,
  DonationFailure,
  Leaderboard,
  Receipt,
  StartDonationRequest,
} from '@arbolitos/domain/donations/api.ts';
import type { ProviderName } from '@arbolitos/domain/donations/kinds.ts';
import type { TreeRow } from '@arbolitos/domain/donations/treeRow.ts';
import { paypalControls, stripeControls } from '@arbolitos/local/payments/controls.ts';
import { randomUUID } from 'node:crypto';
import { test as base, expect, uniqueEmail, type TestBackend } from '../../support/backend.ts';

export { expect };

type Action = keyof DonationActions;

export interface Gift {
  form: StartDonationRequest;
  receiptToken: string;
  /** Empty for a gift code. */
  checkoutId: string;
}

/** All that the database holds on one donor. */
export interface Books {
  donations: number;
  /** The net amount of each payment. */
  payments: number[];
  trees: number;
  attention: string[];
  mail: string[];
}

export const PAID_ONCE = {
  donations: 1,
  payments: [10_500],
  trees: 3,
  attention: [],
  mail: ['donation-receipt'],
};
export const NOTHING_PAID = { payments: [], trees: 0, mail: [] };

/** Three trees, by card, from a new donor. */
export function formOf(changes: Partial<StartDonationRequest> = {}): StartDonationRequest {
  return {
    idempotencyKey: randomUUID(),
    language: 'es',
    method: 'stripe',
    pledge: { kind: 'tree', treeCount: 3 },
    donor: { email: uniqueEmail(), firstName: 'Ana', lastName: 'Ruiz' },
    ...changes,
  };
}

export const times = <Result>(count: number, act: () => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: count }, act));

/** Donors, their banks and a look at the books. */
export class World {
  readonly stripe;
  readonly paypal;

  constructor(readonly backend: TestBackend) {
    this.stripe = stripeControls(backend.apiUrl);
    this.paypal = paypalControls(backend.apiUrl);
  }

  async ask<Name extends Action>(
    action: Name,
    request: DonationActions[Name]['request'],
  ): Promise<DonationActions[Name]['response']> {
    const response = await this.backend.callFunction(`donations/${action}`, request);
    const body = await response.json();
    expect(response.status, JSON.stringify(body)).toBe(200);
    return body;
  }

  async refusalOf(
    action: Action,
    request: object,
    headers?: Record<string, string>,
  ): Promise<DonationFailure> {
    const response = await this.backend.callFunction(`donations/${action}`, request, headers);
    expect(response.ok).toBe(false);
    return response.json();
  }

  async start(changes?: Partial<StartDonationRequest>): Promise<Gift> {
    const form = formOf(changes);
    const { receiptToken, checkout } = await this.ask('start', form);
    return { form, receiptToken, checkoutId: checkout?.id ?? '' };
  }

  /** Gives the address to which the donor returns. */
  pay({ form, checkoutId }: Gift): Promise<string> {
    return form.method === 'stripe' ? this.stripe.pay(checkoutId) : this.paypal.approve(checkoutId);
  }

  async donate(changes?: Partial<StartDonationRequest>): Promise<Gift> {
    const gift = await this.start(changes);
    await this.pay(gift);
    return gift;
  }

  receipt({ receiptToken }: Pick<Gift, 'receiptToken'>): Promise<Receipt> {
    return this.ask('receipt', { receiptToken });
  }

  /** The provider's own side of a donor's gifts. */
  async checkouts(method: ProviderName, { donor }: StartDonationRequest) {
    const ours = await this.backend.sql<{ id: string }>('select id from donations where email = $1', [
      donor.email,
    ]);
    return (await this[method].list()).filter(({ reference }) => ours.some(({ id }) => id === reference));
  }

  async books({ form }: Pick<Gift, 'form'>): Promise<Books> {
    const [row] = await this.backend.sql<{ books: Books }>(
      `with paid as (
         select p.* from payments p join donations d on d.id = p.donation_id where d.email = $1 order by number)
       select jsonb_build_object(
         'donations', (select count(*) from donations where email = $1),
         'payments', array(select net from paid),
         'trees', (select count(*) from trees where payment_id in (select id from paid) and voided_at is null),
         'attention', array(select attention from paid where attention is not null),
         'mail', array(select kind from outbox where recipient = $1 order by created_at, kind)
       ) as books`,
      [form.donor.email],
    );
    return row!.books;
  }

  /** As if enough time had passed for this gift's next check. */
  async reconcile({ receiptToken }: Gift): Promise<unknown> {
    await this.backend.sql(
      'update donations set next_check_at = now() where receipt_token = $1 and next_check_at is not null',
      [receiptToken],
    );
    return this.backend.runJob('reconcile-donations');
  }

  async newGiftCode(centavos: number, expiresAt: string | null = null): Promise<string> {
    const [row] = await this.backend.sql<{ code: string }>(
      'insert into gift_codes (amount, balance, expires_at) values ($1, $1, $2) returning code',
      [centavos, expiresAt],
    );
    return row!.code;
  }

  async findTree(id: string | null, typed?: string): Promise<TreeRow | null> {
    return (await this.backend.visitor.rpc('find_tree', { tree_id: id, typed }).throwOnError()).data;
  }

  async leaderboard(): Promise<Leaderboard> {
    return (await this.backend.visitor.rpc('leaderboard').throwOnError()).data;
  }
}

/** Rows outlive a test. This leaves no mail to send, nothing to reconcile, and only the samples ranked. */
async function clearTheWay({ sql }: TestBackend): Promise<void> {
  await sql(`delete from outbox where status = 'pending'`);
  await sql('update donations set next_check_at = null where next_check_at is not null');
  await sql('delete from private.rereadings');
  await sql(`update donations set public_name = null where public_name not like '% (ejemplo)'`);
}

export const test = base.extend<{ world: World }>({
  world: async ({ backend }, use) => {
    const world = new World(backend);
    await clearTheWay(backend);
    await use(world);
    for (const provider of [world.stripe, world.paypal]) {
      await provider.dropWebhooks();
      await provider.failRequests(0);
      await provider.setClock(null);
    }
    await clearTheWay(backend);
  },
});
