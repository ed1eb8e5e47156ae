title: Staff desk
retry: Try again
working: One moment…
save: Save
saved: Saved
deleted: Deleted
deleteQuestion: It will disappear from the site and cannot be brought back.
confirm: Yes, {{action}}
dismiss: No, go back
optional: (optional)
choose: Choose…
yes: Yes
no: No
quoted: “{{text}}”
viewOnSite: View on the site
languages:
  es: Spanish
  en: English
areas:
  today: Today
  planting: Planting
  donations: Gifts
  inbox: Inbox
  publishing: Publish
  settings: More
tabs:
  today: Waiting
  mail: Unsent e-mails
  plantings: Plantings
  trees: Trees
  sheet: Upload sheet
  donations: Donations
  batches: Codes
  taxReceipts: Tax receipts
  history: History
  messages: Messages
  registrations: Registrations
  articles: Articles
  reports: Reports
  account: My account
  personalData: Personal data
  audit: Activity log
session:
  intro: Plantings, donations, messages and publishing. For the organization's staff only.
  signIn: Sign in
  signOut: Sign out
  signOutQuestion: Some photos are unsent. They will wait on this device until someone signs in again.
  signedInAs: You are signed in as {{email}}.
  expired: 'Your session ended. Sign in again to carry on where you were: nothing was lost.'
  repeat: Your session had ended, so this was not saved. Press the button again.
  forgotten: Forgot your password? Ask whoever runs the site for a new one.
  needsScripts: The desk needs JavaScript. Turn it on in your browser.
  changePassword: Change password
  passwordHint: At least {{min}} characters. You will be signed out on other devices.
  passwordChanged: Password changed
list:
  search: Search
  filters: Filters
  all: All
  empty: There is nothing here yet.
  noMatch: Nothing matches. Try another search or filter.
  previous: Previous page
  next: Next page
  page: Page {{number}}
  export: Download list (CSV)
  exporting: Preparing… {{rows}} rows
search:
  mail: Search by e-mail
  trees: Tree's name, or e-mail
  donations: Name, e-mail or ID
  batches: Search for a batch
  codes: Whole code
  taxReceipts: Legal name, RFC or ID
  inbox: Name or e-mail
  titles: Search by title
  audit: Person or subject
today:
  newMessages: New messages
  treesToPlant: Trees to plant
  photosOwed: Photos owed
  plantingsToNotify: Plantings to announce
  taxReceipts: Tax receipts requested
  failedMail: Unsent e-mails
  paymentsNeedingAttention: Payments to look at
  nothing: Nothing waiting
  sinceToday: Waiting less than a day
  since_one: Waiting for 1 day
  since_other: Waiting for {{count}} days
  year: Last twelve months
  moneyChart: Chart of income by month. The figures are in the table that follows.
  treesChart: Chart of trees given and planted by month. The figures are in the table that follows.
  table: See each month's figures
mail:
  intro: If the address is mistyped, correct it on its donation and the receipt goes out again.
  organization: The organization
  failed: Not sent
  retrying: Still trying
  retry: Send again
  retried: It will be tried again shortly
  discard: Discard
  discardQuestion: This e-mail will never be sent.
  discarded: E-mail discarded
  kinds:
    donation-receipt: Donation receipt
    donation-voucher: Payment voucher
    donation-expired: Expired voucher
    donation-refunded: Refund
    renewal-failed: Failed monthly payment
    monthly-cancelled: Monthly gift cancelled
    gifts-link: Link to their gifts
    tax-receipt-requested: Tax receipt request
    message-notice: Notice of a message
    registration-confirmation: Registration confirmation
    registration-notice: Notice of a registration
planting:
  title: Planting {{number}}
  status:
    reserved: Reserved
    planted: To announce
    notified: Donors told
  waiting: Waiting their turn
  waitingFor: for {{project}}
  waitingForAny: for any project
  noneWaiting: Every tree is planted or reserved.
  record: Record a planting
  recordIntro: Write down the trees that you have planted. Nobody is told yet.
  recordSubmit: Record
  recordDone_one: 1 tree recorded
  recordDone_other: '{{count}} trees recorded'
  reserve: Reserve for the field
  reserveIntro: 'Do this before you leave: you get tags to print and a sheet to fill in with no signal.'
  reserveSubmit: Reserve
  reserveDone_one: 1 tree reserved
  reserveDone_other: '{{count}} trees reserved'
  countHint: Replacements are taken first, then those that have waited longest, among the trees given to this project or to any. If there are fewer, all are taken.
  beforeField: Before you leave
  afterField: When you are back
  sheet: Download the sheet to fill in
  uploadSheet: Upload the filled-in sheet
  plantAll: 'No sheet: same details for all'
  plantAllSubmit_one: Record 1 tree
  plantAllSubmit_other: Record {{count}} trees
  release: Release the trees
  releaseQuestion: They will wait their turn again and may go to another planting. Throw away any tags that you printed.
  released: Trees released
  notifyTitle: Tell the donors
  notifyIntro: Until you tell them, you can correct or undo this planting.
  photosFirst_one: 1 photo is missing. Open its tree, below, to add it.
  photosFirst_other: '{{count}} photos are missing. Open each tree, below, to add them.'
  notify: Send the e-mails
  notifyQuestion_one: 1 e-mail will be sent. After that, this planting cannot be corrected or undone.
  notifyQuestion_other: '{{count}} e-mails will be sent, one for each donor. After that, this planting cannot be corrected or undone.'
  notified: The e-mails are on their way
  correct: Correct or undo
  correctHint: What you change applies to all its planted trees.
  undo: Undo the planting
  undoQuestion: Its trees will be unplanted again, with no date, species or place.
  photosLost_one: Its photo will be deleted for good.
  photosLost_other: Its {{count}} photos will be deleted for good.
  undone: Planting undone
tags:
  title: Tags to print
  intro: Cut along the line. The code takes a donor to their tree and, from “Read a tag”, takes you to its photo. Up to {{max}} print at a time.
  print: Print
  code: QR code of {{id}}
  withPhoto: With photo
tree:
  state:
    waiting: Waiting
    reserved: Reserved
    planted: Planted
    voided: Voided
    photoOwed: Photo owed
  scan: Read a tag
  scanAnother: Read another tag
  unreadableTag: No tag's code can be seen. Move closer, avoid glare, or type the ID.
  idHint: The one on the tag, an old ID, or the link to the tree.
  open: Open tree
  notFound: No tree has this ID.
  checkId: 'Check the ID: one character seems to be wrong.'
  take: Take a photo
  retake: Take another photo
  gallery: Choose from the gallery
  photoAlt: Photo of tree {{id}}
  photoHint: Show the tree and its tag. You can take it with no signal.
  photoUnsent: Photo waiting to be sent. You can go on to another tree.
  photoSent: Photo sent.
  removePhoto: Remove the photo
  removePhotoQuestion: The donor will no longer see it, and it cannot be brought back.
  photoRemoved: Photo removed
  plant: Record as planted
  correct: Correct this tree
  toPlanting: Go to its planting
  hideName: Hide its name on the site
  showName: Show its name again
  nameHidden: Its name is hidden on the site.
unsent:
  count_one: 1 photo is unsent.
  count_other: '{{count}} photos are unsent.'
  kept: All is kept on this device, and goes when the signal is back and the desk is open.
  notKept: 'This browser cannot keep photos: do not close or reload the page.'
  send: Send now
  discard: Discard the photo
  discardQuestion: It will be deleted from this device without being sent.
import:
  planting:
    title: Upload a planting sheet
    intro: Use the sheet that you downloaded when you reserved the trees. You will see how it was read before anything is saved.
    unplanted: 'With no date, left as they are: {{trees}}.'
    next: Go and tell the donors
  history:
    title: Import the history
    intro: Load donors and trees from earlier years. Their old IDs can be searched on the site, and no e-mail is sent.
    unplanted: 'With no planting date, they will wait to be planted: {{trees}}.'
    next: See the trees
  choose: Choose a CSV file
  template: Download the template
  hint: 'In Excel: Save As, CSV UTF-8. Up to {{max}} rows in a file. In dates, the day comes first: 30/08/2026.'
  changed_one: 'All is well: 1 tree will be saved.'
  changed_other: 'All is well: {{trees}} trees will be saved.'
  nothingNew: This file changes nothing.
  unchanged: 'Already as it says: {{trees}}.'
  repeated: 'Left out, because rows just like theirs were imported before: {{trees}}. If they are further trees, give each its ID, or join the equal rows into one and write their number under “Trees”.'
  ignored: 'Columns that are not used: {{columns}}.'
  problems_one: There is 1 problem, and nothing was saved. Fix it in the file and choose the file again.
  problems_other: There are {{count}} problems, and nothing was saved. Fix them in the file and choose it again.
  moreProblems: These are the first {{shown}}. The download has them all.
  line: Row {{line}}
  sample: This is how some rows were read. Check the dates.
  days: The plantings run from {{from}} to {{to}}.
  apply: Import
  applied_one: 'Done: 1 tree was saved.'
  applied_other: 'Done: {{trees}} trees were saved.'
sheetProblems:
  workbook: This is an Excel workbook or the like. Open it and save it as CSV UTF-8.
  not_text: This file is not a CSV.
  too_large: The file is over {{megabytes}} MB. Split it into several.
  too_many_rows: It has more than {{rows}} rows. Split it into several files.
  too_many_trees: It adds up to more than {{trees}} trees. Split it into several files.
  no_rows: There are no rows under the headings.
  no_header: The headings were not found. Use those of the downloaded sheet or template.
  missing_column: This column is missing.
  duplicate_column: This column appears twice. Keep only one.
  vague_column: This could be trees or pesos. Name the column “Trees” or “Amount”, or remove it.
  other_currency: Amounts are imported as Mexican pesos. Convert them, and name the column “Amount”.
  broken_quotes: A quotation mark is not closed.
  extra_cells: It has more cells than headings. This is usually a comma inside a text.
  required: This is missing.
  too_long: The text is too long.
  garbled_text: Letters were lost in saving. Save the file as CSV UTF-8.
  invalid_date: This is not a date. Write it as 30/08/2026.
  month_first_date: The month seems to come first. Put the day first, and check the other dates.
  future_date: That date has not come yet.
  invalid_email: This is not a valid e-mail address.
  invalid_amount: This is not an amount in pesos.
  invalid_count: It must be a whole number of trees.
  invalid_donor_type: Write “person” or “company”.
  unknown_project: No project has that name. Write it as it appears on the site.
  invalid_id: 'Check the ID: a character is wrong, or the spreadsheet turned it into a number.'
  id_with_count: An ID names one tree. Set the count to 1 or remove the ID.
  duplicate_id: This tree is already in row {{otherLine}}.
  unknown_tree: No tree has this ID.
  tree_voided: This tree was voided. Remove the row.
  wrong_project: This tree was given or reserved for another project.
  already_notified: Its donor has been told other details, so it cannot change. Remove the row.
  old_id_taken: A tree with other details already has this old ID.
donation:
  nameless: No name
  usualStatuses: All but unpaid
  status:
    attention: Needs a look
    paid: Paid
    waiting: Awaiting payment
    review: Unexpected payment
    refunded: Refunded
    unpaid: Unpaid
  kind:
    tree: Trees
    photo: Trees with a photo
    single: Any amount
    monthly: Monthly
  method:
    stripe: Card, OXXO or SPEI
    card: Card
    oxxo: OXXO
    spei: SPEI
    paypal: PayPal
    gift: Gift code
    offline: Outside the site
    imported: From the history
  subscription:
    active: Active
    past_due: A payment failed
    cancelled: Cancelled
  attention:
    wrong_amount: The amount or currency is not what was asked for. Refund it from Stripe or PayPal, or talk to the donor.
    extra_payment: This donation was paid more than once. Ask the donor whether they want a refund.
    late: The payment came after the donation had expired or been replaced. Make sure that it is no duplicate.
    disputed: The donor disputed the charge. Answer from Stripe or PayPal.
    refund_failed: A refund failed, and we still have the money. Write to the donor.
    planted_trees_voided: Money was refunded for trees that were already planted. They stay on record, but no longer count for the donor.
  attended: Mark as dealt with
  resend: Send the receipt again
  resent: The receipt is on its way
  receipt: Receipt and certificate
  correct: Correct name or e-mail
  emailHint: If you change it, the receipt goes to the new one and the earlier link stops working.
  hideName: Hide public name
  showName: Show public name
  nameHidden: Their public name is hidden on the site.
  cancel: Void the donation
  cancelQuestion: Only if it was recorded by mistake. Its trees are voided, nobody is told, and it cannot be undone.
  cancelled: Donation voided
gift:
  title: Record a gift
  intro: A bank transfer or a company's gift. It gives trees and a certificate like any other.
  submit: Record
  done: Gift recorded
  nameHint: Of the person or the company.
  emailHint: The receipt and the news of the planting go there.
  referenceHint: For example, the transfer's tracking number.
  amountHint: It plants one tree for each {{price}}.
  countHint: At {{price}} each.
  namesHint: One name on each line, at {{price}} a tree.
  longName: “{{name}}” has more than {{max}} characters
  manyNames: The most is {{max}} names in one gift
  tooMuch: 'The most is {{max}}: record it in several parts'
  anyProject: Wherever needed
  publicNameHint: Only if they asked to appear in the public list of donors.
  person: Person
  company: Company
codes:
  title: Gift codes
  intro: Each code holds a balance with which someone plants trees on the site.
  batches: Batches
  issue: Issue codes
  issued: Codes issued
  find: Look up a code
  ofBatch: The batch's codes
  handOut: 'Download the list to hand them out. Keep it safe: whoever has a code can spend it.'
  labelHint: To know it later, such as “Year's end, Company X”.
  amountHint: In pesos.
  soldHint: Their payment counts as income. The trees are planted when the codes are used.
tax:
  intro: Issue the CFDI in your invoicing system, then attach its PDF and XML here. They are kept privately and sent to the donor.
  requested: To issue
  issued: Sent
  attach: Attach the tax receipt
  replace: Replace the tax receipt
  send: Save and send
  sent: The tax receipt is on its way
  wrongKind: One of the files is not really a PDF or an XML file. Check that they are not swapped.
inbox:
  status:
    nuevo: New
    leido: Read
    respondido: Answered
    archivado: Archived
  mark:
    nuevo: Mark as new
    leido: Mark read
    respondido: Answered
    archivado: Archive
  marked: 'Message marked: {{status}}'
  reply: Reply
  whatsapp: WhatsApp
article:
  write: Write an article
  resume: Carry on with the unsaved article
  edit: Edit article
  published: Published
  draft: Draft
  untitled: Untitled
  contentHint: 'Leave a blank line between paragraphs. Use ## Heading, **bold**, - list and [text](https://link).'
  excerptHint: A sentence or two for the blog's list.
  hashtagsHint: Separated by spaces.
  slugHint: The end of its link. Left blank, it is taken from the title.
  publishHint: Unticked, it is a draft that only staff can see.
  addCover: Add a picture
  changeCover: Change the picture
  removeCover: Remove the picture
  coverAlt: The article's picture
  publish: Save and publish
  saveDraft: Save draft
  savedPublished: Article published
  savedDraft: Draft saved
  preview: Preview
  backToEditor: Back to editing
  restored: We brought back the changes that you had not saved.
  kept: There are unsaved changes. They stay on this device even if you close the page.
  notKept: There are unsaved changes, and this browser cannot keep them. Save before you leave.
  discard: Discard my changes
  discardQuestion: What you wrote since it was last saved will be lost.
  overwrite: Save my version
  overwriteQuestion: The other person's changes will be lost.
  delete: Delete the article
report:
  intro: They appear at once on the Transparency page.
  add: Upload a report
  publish: Publish report
  published: Report published
  delete: Delete the report
  wrongKind: That file is not a PDF, whatever its name says.
personalData:
  intro: For when someone asks to see or erase their data. First make sure that the request comes from that address.
  held: 'This is what we hold on {{email}}:'
  nothing: We hold nothing on {{email}}.
  export: Download their data
  erase: Erase their data
  eraseQuestion: 'All that identifies {{email}} will be erased for good: name, phone, dedications, messages, registrations and e-mails. Amounts and trees remain, with no name. This cannot be undone.'
  erased: The data of {{email}} has been erased.
  kinds:
    donations: Donations
    payments: Payments
    trees: Trees
    taxReceipts: Tax receipts
    messages: Messages
    registrations: Registrations
    mail: E-mails
    auditLog: Activity log entries
audit:
  intro: Who changed what, and when.
  actions:
    staff_added: Member added
    staff_reset: Password reset
    staff_removed: Member removed
    planting_reserved: Trees reserved
    planting_recorded: Planting recorded
    planting_corrected: Planting corrected
    planting_undone: Planting undone
    planting_released: Trees released
    planting_notified: Donors told
    planting_imported: Sheet imported
    history_imported: History imported
    tree_planted: Tree recorded
    photo_set: Photo added
    photo_removed: Photo removed
    tree_name_hidden: Tree name hidden
    tree_name_shown: Tree name shown
    gift_recorded: Gift recorded
    gift_cancelled: Gift voided
    receipt_resent: Receipt sent again
    donor_corrected: Donor corrected
    public_name_hidden: Public name hidden
    public_name_shown: Public name shown
    attention_cleared: Payment dealt with
    gift_codes_issued: Codes issued
    tax_receipt_attached: Tax receipt attached
    message_status_set: Message marked
    mail_retried: E-mail retried
    mail_discarded: E-mail discarded
    article_saved: Article saved
    article_deleted: Article deleted
    picture_added: Picture uploaded
    report_added: Report published
    report_deleted: Report deleted
    personal_data_exported: Personal data exported
    personal_data_erased: Personal data erased
problems:
  required: This is missing
  tooLong: The most is {{max}} characters
  email: Write an address like ana@example.org
  shortPassword: Use at least {{max}} characters
  year: Check the year
  future: That date has not come yet
  past: That date has passed
  count: Write a whole number from 1 to {{max}}
  amount: Write an amount in whole pesos, with no cents
  fileTooLarge: The file is over {{max}} MB
  notAPicture: This file is not a picture that the browser can open. Use JPEG or PNG.
errors:
  unreachable: 'The server cannot be reached. Nothing was lost: try again when you have a signal.'
  session_expired: Your session ended. Sign in again.
  not_staff: This account has no access to the desk. Talk to whoever runs the site.
  wrong_credentials: The e-mail or the password is wrong.
  weak_password: Choose a longer password, different from the last one.
  rate_limited: Too many attempts. Wait a few minutes.
  not_found: We could not find it. Someone may have deleted it.
  invalid: Something is not valid. Check it and try again.
  future_date: That date has not come yet.
  too_large: That is too much at once. Split it into parts.
  wrong_file_kind: The file is not of the kind asked for.
  no_trees_waiting: No waiting tree can go to this project.
  already_notified: The donors have been told, so it cannot change.
  not_planted: It has to be recorded as planted, or reserved, first.
  already_planted: Some of its trees are planted. Undo the planting first.
  wrong_project: This tree was given or reserved for another project.
  tree_voided: This tree was voided.
  import_refused: Something changed since the preview, and nothing was saved. Choose the file again to see what.
  no_email: This donation has no e-mail address. Add one first.
  not_paid: This payment does not stand, so it has no receipt.
  not_cancellable: This donation is not voided here. Refund it in Stripe or PayPal.
  saved_before_edit: An earlier attempt was saved after all, without your last changes. Find it in the list, and correct or undo it there.
  slug_taken: Another article has that address. Write a different one under “Address”.
  changed_meanwhile: Someone else saved this article while you were editing. Below, you can save your version or discard it.
  has_subscription: They have a monthly gift running. Cancel it first from its receipt, under Donations.
  is_staff: That address is a staff member's. They have to be removed first.
fields:
  action: Action
  actor: Who
  amount: Amount
  attempts: Attempts
  author: Author
  authorTitle: Author's role
  balance: Balance
  batchLabel: Batch name
  code: Code
  codeAmount: Value of each
  codeCount: Number of codes
  column: Column
  confirmationId: Confirmation ID
  content: Text
  createdAt: Date
  dedication: Dedication
  details: Details
  donatedOn: Date given
  donor: Donor
  donorType: Listed as
  email: E-mail
  excerpt: Summary
  expiresOn: Last day of use
  firstName: Name
  from: From
  hashtags: Hashtags
  income: Income
  isPublished: Visible on the site
  isSold: Someone paid for them
  issuedAt: Sent on
  kind: Kind
  language: Language
  lastError: The mail service said
  lastName: Last name
  legalName: Legal name
  line: Row
  message: Message
  method: Paid by
  month: Month
  newPassword: New password
  notifiedAt: Donors told on
  number: Number
  oldId: Old ID
  paidAt: Paid on
  password: Password
  pdf: PDF file
  phone: Phone
  photo: Photo
  photosOwed: Photos owed
  place: Place
  plantedOn: Planting date
  postalCode: Postal code
  problem: Problem
  project: Project
  providerId: ID at Stripe or PayPal
  publicName: Public name
  publishedOn: Publication date
  received: Received in all
  receivedOn: Date received
  reference: Reference
  refunded: Refunded
  regime: Tax regime
  requestedAt: Requested on
  rfc: RFC
  slug: Address
  species: Species
  status: Status
  subject: Subject
  subscription: Monthly gift
  subtitle: Subtitle
  team: Team
  title: Title
  titleEn: Title in English
  to: To
  treeCount: How many trees
  treeId: Tree ID
  treeName: Tree's name
  treeNames: The trees' names
  trees: Trees
  treesDonated: Trees given
  treesPlanted: Trees planted
  use: CFDI use
  value: Value
  withPhoto: Includes a photo
  xml: XML file
