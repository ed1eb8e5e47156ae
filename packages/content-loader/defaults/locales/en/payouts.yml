title: Stripe payouts
intro: Stripe gathers several payments, takes its fees and sends the rest to the bank. Search for the amount on your bank statement to see what it is made of.
search: Amount or reference
empty: No Stripe payout is on record.
noPayPal: PayPal has no such list, because its withdrawals do not say which payments they hold. Compare its balance with PayPal's net in the month's statement.
record: Payout of {{amount}}
atTheBank: At the bank
unknown: unknown
neverArrived: This money did not stay in the bank. It returns to the Stripe balance and leaves in a later payout. Check the bank account at Stripe.
failure: 'Stripe says: “{{failure}}”'
linesFallShort: The lines that Stripe gives add up to {{amount}} less than the payout. Compare them with this payout's report at Stripe.
linesExceed: The lines that Stripe gives add up to {{amount}} more than the payout. Compare them with this payout's report at Stripe.
noLines:
  manual: This payout was asked for by hand, so Stripe does not say which payments it holds. It does for automatic payouts.
  unread: We do not have all the lines of this payout yet. They will appear once Stripe has given them and we have read them.
status:
  pending: To be sent
  in_transit: On its way
  paid: Paid out
  failed: Failed
  canceled: Cancelled
match:
  differs: Does not match
  matches: Matches
  manual: Manual, not itemised
  unread: Lines to come
reading:
  last: 'Stripe was last read on {{when}}.'
  unread_one: The lines of 1 payout are still to come.
  unread_other: The lines of {{count}} payouts are still to come.
  never: Stripe's whole list has not been read yet, so payouts may be missing. It is read by itself once Stripe is connected.
  overdue: Stripe has not been read for hours, so payouts may be missing. Tell whoever runs the site. It was last read on {{when}}.
sum:
  title: How the amount adds up
  gross_one: Gross of 1 line
  gross_other: Gross of {{count}} lines
  fee: Fees, with IVA
  difference: Unexplained difference
  total: Payout, in {{currency}}
lines:
  unmatched: What does not match
  matched: Movements that match
  sum_one: 1 line, with a net of {{amount}}.
  sum_other: '{{count}} lines, with a net of {{amount}}.'
  file: Payout {{day}} {{id}}
unpaid:
  title: Not paid out yet
  intro: Stripe's movements that are in no payout yet, from the oldest to the newest.
  open: See the movements
  sum_one: net in 1 movement
  sum_other: net in {{count}} movements
  old_one: 1 is over 14 days old
  old_other: '{{count}} are over 14 days old'
  unknownFees_one: The fee of 1 is still to be taken off, because Stripe has not stated it.
  unknownFees_other: The fees of {{count}} are still to be taken off, because Stripe has not stated them.
  none: Every movement of Stripe's is in a payout.
  oldOnes: Over 14 days old
  recentOnes: Recent
  whyOld: That is normal if Stripe pays out once a month. Otherwise, look up their IDs at Stripe, and check that payouts are not paused.
  manual: Some payouts were asked for by hand. Stripe does not say what they hold, so part of this money may be in the bank already.
causes:
  other_amount:
    name: Another amount
    why: In the books, the gross of this movement is {{amount}}.
  other_fee:
    name: Another fee
    why: In the books, the fee of this movement is {{amount}}.
  not_linked_yet:
    name: Movement not linked yet
    why: The books have one of the same amount and about that day, whose details have not been read from Stripe yet. If it is this one, it will match by itself.
  outside_charge:
    name: Charge made outside the site
    why: No gift on the site has this charge. It is usually a payment link, or a charge made at Stripe. It is not in the books.
  outside_refund:
    name: Refund made outside the site
    why: No gift on the site has this refund. It is usually of a charge made outside the site. It is not in the books.
  stripe_fee:
    name: Stripe's own fee
    why: Stripe charges it for its services, and not for one payment. It is an expense that is not in the month's statement.
  dispute_held:
    name: Held for a dispute
    why: Stripe withdraws the money when a donor disputes a charge. Its fee enters the books, but the amount leaves them only if the dispute is lost.
  dispute_returned:
    name: Dispute won
    why: Stripe gives back the money that it had held. It never left the books.
  manual_payout:
    name: Payout asked for by hand
    why: This money had already gone to the bank in another payout.
  failed_payout:
    name: Payout that came back
    why: This is the money of an earlier payout that failed or was cancelled. It is not new income.
  other:
    name: Another adjustment by Stripe
    why: It may be a reserve, or a correction of the balance. Look up its ID at Stripe.
