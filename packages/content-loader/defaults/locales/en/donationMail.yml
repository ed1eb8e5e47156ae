refunded:
  payment: Payment
  byHand: Of your payment of {{amount}}, we gave you back {{refunded}}.
  paymentOf: Number {{number}}, made on {{date}}
repeated:
  subject: We cancelled a repeated monthly donation ({{id}})
  heading: So that you are not charged twice
  intro: This monthly donation of {{amount}} was approved after you had started another in its place, so we cancelled it. If you completed the other one, it is unchanged.
  charged: A charge had already been made, and our team knows. Reply to this e-mail if you would like it returned.
labels:
  forest: Forest
receipt:
  taxRequested: The tax receipt (CFDI) for this payment is already requested. See my tax details
taxReceipt:
  renewals: Each payment of your monthly donation will request its tax receipt with these details, with nothing for you to do. The button below lets you change them or stop this.
  renewalsOnly:
    subject: Your tax details for future payments ({{id}})
    heading: We have your tax details
    intro: These are the details for your next tax receipts. Those that we have issued do not change.
