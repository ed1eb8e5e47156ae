genericRfc: This is a generic RFC. It takes only regime 616 and use S01, and its receipt is not deductible.
companyForm: A tax receipt gives the name without “{{form}}”. Remove it, unless your tax certificate has it in the name.
sent:
  correctByMail: To see or correct it, use the link in the e-mail that you will receive.
help:
  renewals: Give your details once, and each new payment will request its tax receipt with them.
  authorization: Authorised by the Mexican tax authority (SAT) to receive deductible gifts, in letter {{number}} of {{date}}.
made:
  failed: We could not look up your request.
  expired: This link no longer works. Open the one in our latest e-mail, or make a new request here.
  requested:
    badge: In progress
    title: We have your request
    text: We will issue the tax receipt with these details.
  issued:
    badge: Issued
    title: Your tax receipt has been issued
    text: If it needs correcting, write to us.
  to_cancel:
    badge: To be cancelled
    title: We have to cancel this tax receipt
    text: The amount of your payment changed after it was issued. If part of it was not returned, we will issue another for that part.
  void:
    badge: No longer applies
    title: This request no longer applies
    text: The payment was returned or voided, so it has no tax receipt.
  willMail: We will send it to {{email}}.
  mailed: We sent it to {{email}}.
  notMailed: It has not reached {{email}} yet; tell us if it takes long.
  noEmail: Your donation has no e-mail address. Write to tell us where to send the tax receipt.
  payments_one: Payment
  payments_other: Payments
  unrequested_one: You have not yet requested a tax receipt for one payment.
  unrequested_other: You have not yet requested a tax receipt for {{count}} payments.
renewals:
  badge: Every month
  title: Your next payments will have a tax receipt
  text: Each payment of your monthly donation will request its tax receipt with these details, with nothing for you to do.
  change: Change my details
  changing: These details will apply to your next payments and to the tax receipts in progress. Those already issued do not change.
  save: Save my details
  stop: Stop requesting one each month
  stopped: Done. Your next payments will not request a tax receipt. Your monthly donation goes on, and so do the requests that you have made.
  none: Your next payments will not request a tax receipt by themselves. Confirm your details once, and they will every month.
  start: Request one every month
  label: Also request a tax receipt for my next payments
  hint: We will keep these details while your monthly donation lasts. You can change them or stop this here.
