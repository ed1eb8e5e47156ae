presentFailed: We could not show your present.
kinds:
  present: A present of trees
status:
  refunded:
    text_present: The money was returned, so the present’s code has nothing left on it.
  cancelled:
    badge: Cancelled
    title: This record was cancelled
    text: Our team cancelled the record of this donation, so its trees and its certificate are no longer valid. If you did not expect this, write to us.
  overdue:
    badge: Charge failed
    title: We could not collect your monthly gift, {{name}}
    text: Your earlier payments and their trees still stand.
  ended:
    badge: Monthly, cancelled
  replaced:
    badge: Replaced
    title: There is no need to pay this attempt
    text: This gift was made again later. Its receipt or voucher goes to the e-mail address that was given then.
facts:
  forest: Forest
  refundedOf: Refunded from payment {{number}} ({{date}})
  since: Since
paymentOf: Payment {{number}} · {{date}}
certificateIsFor: This is the certificate of payment {{number}}, made on {{date}}.
transfer:
  missing: Still to transfer
  short:
    title: Your transfer fell short
    text: '{{unmatched}} has arrived. Send the remaining {{missing}} to the same CLABE to complete your gift.'
  leftOver: Of what you sent, {{unmatched}} was not applied to this gift. It is still yours; write to us to have it returned.
isReplacement: You had already started this gift again, so this is its latest attempt.
actions:
  taxDetails: See my tax details
  latest: See the latest attempt
  giveAgain: Make another donation
