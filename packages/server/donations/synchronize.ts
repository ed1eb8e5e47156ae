import { callSql } from '../core/callSql.ts';
import type { Dependencies } from '../core/dependencies.ts';
import type { KnownRefunds, ProviderEvent } from '../providers/types.ts';
import type { DonationRow } from './answers.ts';
import { findRows, isUnsettled, requireDonation } from './donationRow.ts';
import { requireProvider } from './requireProvider.ts';

interface Occasion {
  event?: ProviderEvent;
  /** The donor has started again, so this checkout is closed unless they have paid it. */
  replaced?: boolean;
}

export async function knownRefunds(
  dependencies: Dependencies,
  { id, kind }: DonationRow,
): Promise<KnownRefunds | undefined> {
  if (kind !== 'monthly') return undefined;
  const payments = await findRows(dependencies, 'payments', { donation_id: id });
  const refunded = payments.filter(({ gross, net }) => net < gross);
  return new Map(refunded.map((payment) => [payment.provider_payment_id, payment.refund_ids ?? []]));
}

/** False when another state was applied meanwhile, and so this one was not. */
async function readAndApply(
  dependencies: Dependencies,
  donation: DonationRow,
  { event, replaced = false }: Occasion,
): Promise<boolean> {
  // Without a checkout, the donor was never told where to pay.
  if (!donation.checkout_id) return true;
  const provider = requireProvider(dependencies, donation.method);
  const monthly = donation.kind === 'monthly';
  const reference = { donationId: donation.id, checkoutId: donation.checkout_id, monthly };

  const isWithdrawn = donation.withdrawn_at !== null;
  if (replaced || (isWithdrawn && ['open', 'expired'].includes(donation.checkout_status))) {
    await provider.expireCheckout(reference);
  }
  const state = await provider.readState(reference, {
    capture: !replaced && !isWithdrawn && isUnsettled(donation),
    knownRefunds: await knownRefunds(dependencies, donation),
    event,
  });
  return callSql(dependencies, 'apply_provider_state', {
    donation_id: donation.id,
    seen_revision: donation.revision,
    state,
    event: event && { id: event.id, type: event.type },
  });
}

/** Each lost round means that another reader got through, so only a crowd on one donation uses them up. */
const MAX_ROUNDS = 20;

/** Gives the donation as it was when its provider was last read. */
async function applyPresentState(
  dependencies: Dependencies,
  donation: DonationRow,
  occasion: Occasion = {},
): Promise<DonationRow> {
  const isPlainRead = !occasion.event && !occasion.replaced;
  let seen = donation;
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    if (await readAndApply(dependencies, seen, occasion)) return seen;
    // Whoever overtook a second read began after the first, and so has applied all that it would have.
    if (isPlainRead && round === 2) return seen;
    seen = await requireDonation(dependencies, { id: donation.id });
  }
  throw new Error(`Donation ${donation.id} kept changing while its provider was read`);
}

/** The one way in which a provider's word reaches the database: webhook, return and reconciliation alike. */
export async function synchronize(
  dependencies: Dependencies,
  donation: DonationRow,
  occasion: Occasion = {},
): Promise<void> {
  const { id, kind, withdrawn_at: withdrawnAt } = await applyPresentState(dependencies, donation, occasion);
  if (!withdrawnAt || kind !== 'monthly') return;

  // It may have started all the same. Its money is recorded by now, even if cancelling fails.
  const withdrawn = await requireDonation(dependencies, { id });
  if (!withdrawn.subscription_id || withdrawn.subscription_status === 'cancelled') return;
  await requireProvider(dependencies, withdrawn.method).cancelSubscription(withdrawn.subscription_id);
  await applyPresentState(dependencies, withdrawn);
}
