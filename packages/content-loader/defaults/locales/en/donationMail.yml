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
