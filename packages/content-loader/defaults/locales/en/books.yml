title: Monthly statement
kinds:
  payment: Payment
  refund: Refund
  lost_dispute: Lost dispute
  repayment: Repayment by hand
  refund_failed: Failed refund
  dispute_fee: Dispute fee
purposes:
  trees: Gift of trees
  monthly: Monthly gift
  codes: Gift codes
ledger:
  intro: All money in and out, on the day it happened in Mexico City. Amounts are pesos unless they name another currency.
  search: Name, e-mail or ID
  renewal: Renewal
  unknown: Unknown
  guessed: Estimated date
  isGuessed: 'Yes'
  source: 'Source: {{source}}'
  forest: 'Forest: {{forest}}'
  entered: Entered on {{date}}
  reclassified: Changed purpose, project or forest on {{date}}
  voided: Voided on {{date}}
  anything: No filter
  lacks:
    fee: Unknown fee
    day: Estimated date
    pesos: In another currency
  taxReceipt:
    none: No tax receipt requested
    requested: Tax receipt to issue
    issued: Tax receipt issued
    to_cancel: Tax receipt to cancel
    global: In a global invoice
    elsewhere: Invoiced elsewhere
    void: Tax receipt request void
statement:
  monthName: '{{month}} {{year}}'
  previous: Previous month
  next: Next month
  drawn: Drawn up on {{date}}.
  drawnOn: Drawn up on
  basis: Amounts in Mexican pesos. Days and times are those of Mexico City.
  print: Print
  workbook: Excel workbook
  csv: Movements as CSV
  summary: Summary
  gross: Gross income
  grossHint: Money in, less money given back
  fee: Fees
  feeHint: What Stripe and PayPal charged
  net: Net income
  netHint: Gross income less fees
  netSoFar: Before the fees that are missing
  count: Movements
  countUnit_one: movement
  countUnit_other: movements
  total: Total
  empty: This month has no movements in pesos.
  byKind: By kind of movement
  byChannel: By payment method
  byPurpose: By purpose
  byProject: By project
  byForest: By forest
  otherCurrencies: In other currencies, outside the totals
  noProject: No project
  noForest: No forest
  incomplete: '* At least one fee is missing, so the net may change.'
  unknownFees: With unknown fee
  grossWithoutNet: Gross of the movements with an unknown fee
  grossWithoutNetHint: Their net is empty on the sheet of movements. Add this amount to that column to reach the net income.
  opening: At the start of the month
  closing: At the end of the month
  closingSoFar: So far
  treesOwed:
    title: Trees paid for and not planted
    given: Paid for
    planted: Planted
    voided: Voided or refunded
  unspentCodes:
    title: Unspent balance of codes
    issued: Issued
    spent: Spent
    ended: Expired, cancelled or refunded
  late:
    title: Changes after the month ended
    enteredOn: Entered on
    reclassifiedOn: Reclassified on
    voidedOn: Voided on
    partial: These are the last {{shown}} of {{count}}.
  notices:
    running: This month has not ended, so its figures will change.
    fee_one: The fee of 1 movement is not known yet. It has not been taken off the net.
    fee_other: The fees of {{count}} movements are not known yet. They have not been taken off the net.
    day_one: The date of 1 movement is an estimate, so it may belong to another month.
    day_other: The dates of {{count}} movements are estimates, so they may belong to another month.
    pesos_one: 1 movement in another currency ({{amount}}) is left out of the totals.
    pesos_other: '{{count}} movements in another currency ({{amount}}) are left out of the totals.'
    late_one: 1 movement was entered or changed after the month ended. These figures include its effect, which is {{amount}}.
    late_other: '{{count}} movements were entered or changed after the month ended. These figures include their effect, which is {{amount}}.'
  see:
    running: See the month so far
    fee: See which have no fee
    day: See the estimated dates
    pesos: See those in another currency
    late: See the changes
    ledger: The month’s ledger
    payouts: The month’s payouts
    uninvoiced: Payments with no invoice
chart:
  income: Income before fees
  hint: Each month leads to its statement, with its fees and its net.
