title: Attach many tax receipts
intro: Bring the XML and PDF files from your invoicing system. Each CFDI finds its payment by RFC, amount and date, and nothing is saved or sent until you confirm.
files:
  choose: Choose files
  more: Add files
  reading: Reading…
  restart: Start again
  hint: You can also drag them here, loose or in a .zip. Up to {{max, number}} files and {{megabytes}} MB.
  tooMany: Those would make more than {{max, number}} files or {{megabytes}} MB, so none was added. Attach them in several rounds.
  failed: The browser could not read those files. Try fewer at a time.
  count_one: 1 file
  count_other: '{{count}} files'
steps:
  review: Check before attaching
  attaching: Attaching
  result: Result
groups:
  counted: '{{title}} ({{count}})'
  questions: Need your answer
  refused: Cannot be attached
  sure: Found their payment
  done: Attached now
  attached: Already attached
  unused: Files that are not used
  more_one: Show 1 more
  more_other: Show {{count}} more
status:
  ready: Ready
  undecided: To decide
  noPdf: No PDF
  leftOut: Left out
withPdf: With {{name}}
payments_one: Payment of {{first}}
payments_other: '{{count}} payments, from {{first}} to {{last}}'
replaces: Replaces its present CFDI
inGlobal: Already in a global invoice
gap:
  same: On the day of the CFDI
  before_one: 1 day before the CFDI
  before_other: '{{count}} days before the CFDI'
  after_one: 1 day after the CFDI
  after_other: '{{count}} days after the CFDI'
choice:
  payment: Which payment is {{name}} for?
  leaveOut: Do not attach it now
  heldBy: '{{name}} has it. Change that CFDI first.'
  pdf: PDF of {{name}}
  pdfHint: No PDF stands out by its name or its folio fiscal. Choose its own, or add it if it is missing.
  nonePdf: Not chosen
  openPdf: Check this PDF
  noPdf: Its PDF is missing. Add it with “Add files”.
doubts:
  several: Several payments have that RFC and amount, and the date does not settle it.
  contested: Another of these CFDIs may be for the same payment.
  early: The CFDI is dated before the payment.
  far: The CFDI was issued long after the payment.
  undated: The XML does not say when it was issued.
  generic: It is made out to a generic RFC, which many donors share. Check the name in the PDF.
  replacement: It may replace another CFDI. Cancel the earlier one in your invoicing system. If that is still attached to the payment, its files will be deleted here.
  nearerAnswered: Its date also fits a payment that already has a CFDI. Check that it was not issued twice.
  nearerUnrequested: Its date also fits an equal payment of that donor, which has no request. If it is for that one, first start the request from the donation.
  inGlobal: The payment is already in a global invoice. Take it out of that one in your invoicing system first, or it will be invoiced twice.
  details: Its postal code, regime or use is not the request’s. The donor may have corrected them.
  again: Confirm again which payment it is for.
obstacles:
  noRequest: No request has that RFC. If it is for a gift, start its request from the donation and bring the CFDI again.
  noneWaiting: No request with that RFC is waiting. They have a CFDI, or their money went back. If it is for another payment, start its request from the donation.
  otherAmount: Its total is neither a payment of that RFC nor the sum of several in a row of one donation. Payments of {{amounts}} are waiting. Check the amount in your invoicing system.
  answered: The payment of {{date}} ({{confirmationId}}) already has a CFDI. If this one should take its place, replace it from that request.
  notIncome: It records no income. Credit notes and payment complements are not attached.
  global: It is a global invoice, or one to the general public. It is no single donor’s, so keep it with your accounts.
  outside: Its folio fiscal is already recorded as a global or outside invoice. If that was a mistake, undo the record under “No invoice” and bring the CFDI again.
  cancelled: This CFDI was marked as cancelled. Bring the one that replaces it.
  superseded: Another of these CFDIs replaces it. Cancel this one in your invoicing system.
  disputed: '{{names}} has the same folio fiscal and other details. Download the XML anew and start again.'
unused:
  twice: It is the same CFDI as another of the XML files. It counts once.
  loosePdf: No XML is known for this PDF. Add its XML, or choose it for the CFDI that lacks one.
  unreadable: It could not be read. If it is a folder, open it and choose its files.
  badZip: This .zip is damaged or has a password. Unpack it and choose its files.
  innerZip: It is a .zip inside another. Unpack the outer one and choose its files.
  otherKind: It is not an XML, a PDF or a .zip.
  tooLarge: It is too large. A PDF may have up to {{pdf}} MB, and an XML up to {{xml}} MB.
  cutPdf: It is not a whole PDF. Download it again.
  notUtf8: It was saved in another encoding, and a CFDI must be in UTF-8. Download it again, without editing it.
  notCfdi: It is not the whole XML of a CFDI. It may be an acknowledgement, or a download that was cut short.
  unstamped: It has no folio fiscal, so it is not stamped yet. Stamp it and download its XML.
confirm:
  nothing: No CFDI is ready to attach. Nothing has been saved or sent.
  mails_one: 1 donor will get an e-mail.
  mails_other: '{{count}} donors will get an e-mail.'
  mailsNobody: No e-mail will be sent.
  unaddressed_one: 1 CFDI will be saved and not sent, because its gift has no e-mail.
  unaddressed_other: '{{count}} CFDIs will be saved and not sent, because their gifts have no e-mail.'
  open_one: 1 CFDI needs your answer and will not be attached yet.
  open_other: '{{count}} CFDIs need your answer and will not be attached yet.'
  attach_one: Attach 1 CFDI
  attach_other: Attach {{count}} CFDIs
progress:
  label: '{{done}} of {{total}} so far'
  help: Stay on this page. If you stop, whatever was attached stays.
  stop: Stop
failures:
  changed: It was not attached, because someone changed the request or the payment while you were checking.
  unreachable: There was no answer, and it may not have been saved. Attach it again. It will not be sent twice.
  session_expired: It was not attached, because your session had ended.
account:
  none: No CFDI is known to have been attached.
  attached_one: 1 CFDI was attached.
  attached_other: '{{count}} CFDIs were attached.'
  mailed_one: Mail is on its way to 1 donor.
  mailed_other: Mail is on its way to {{count}} donors.
  unmailed_one: 1 was saved but not sent.
  unmailed_other: '{{count}} were saved but not sent.'
  left_one: 1 is not attached.
  left_other: '{{count}} are not attached.'
  failed_one: 1 attempt failed, and the cause is below.
  failed_other: '{{count}} attempts failed, and the causes are below.'
detach:
  label: Take off this payment
  question: Do this if the CFDI is for another payment. Its PDF and XML will be deleted here, and its payments will wait for a CFDI again. An e-mail that has left cannot be called back, so tell the donor.
  done: The CFDI was taken off its payment
  changed: Someone changed this CFDI meanwhile, so it was not taken off. Check it again.
