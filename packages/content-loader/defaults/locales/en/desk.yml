edit:
  refused: This was not saved, because someone else changed the same thing while you had it open.
  nowSays: Someone changed “{{field}}” to “{{text}}”. If you save, what you typed takes its place.
  nowBlank: Someone left “{{field}}” blank. If you save, what you typed takes its place.
  stale: This was not saved, because it changed while you had it open. You now see it as it is.
donation:
  ofForest: Only those of the forest “{{title}}”.
  status:
    cancelled: Voided
    chargeFailed: Charge failed
    overdue: Charge overdue
    ended: Monthly, ended
    failing: Charge failed or overdue
    refundedOrCancelled: Refunded or voided
  paidAfterErasure: This donor's data was erased, so they got no receipt. If it should not have been charged, give it back.
  refundReachedTrees: A refund or a cancellation reached trees that were already planted, or already paid for with a present's code.
  plantedVoided: Trees that were already planted have been voided. They stay on record, but no longer count for the donor.
  wasErased: This donor's data was erased.
  unpaidAndErased: Nobody paid this attempt, and its personal data has been erased, on request or at the end of its retention period.
  cancelImportedQuestion: Its trees are voided, and you can import its rows again. If any was planted from the desk, put its planting date in the file, or it will wait again.
  codesInUse: Its codes have paid for donations. Void those donations first, or cancel only the codes from their batch.
  cancelCodeQuestion: Its trees are voided, and the code gets its balance back. Nobody is told, and it cannot be undone.
  shortTransfer: The transfer falls short. {{amount}} arrived, and waits in the donor's balance at Stripe. Ask them to send the rest to the same CLABE.
  leftInBalance: "{{amount}} of the transfer is left in the donor's balance at Stripe. Return it from Stripe, or talk to the donor."
gift:
  correct: Correct the amount, date or project
  correctHint: Its trees follow the new amount, and the donor gets the corrected receipt. Trees that are already reserved or planted stay in their project.
  saveCorrection: Save the correction
income:
  title: Record other income
  intro: An event's fee, a grant or other money that buys no trees. It enters the books, and no receipt or certificate is sent.
  submit: Record
  done: Income recorded
  kinds:
    event: Event
    grant: Grant
    other: Other income
  gift: A gift that plants trees
  conceptHint: For example, “Planting day for Tostadores del Cerro”.
  emailHint: It is used only if you ask for their tax receipt.
  noProject: None
  notAGift: Is it an event's fee or a grant? Record it as other income
  turn: It is not a gift of trees
  turnHint: Choose what it was. Its trees are voided, its money stays in its month, and nobody is told. You can undo this.
  turnBack: Correct its kind or description
  turnBackHint: If it is really a gift, it plants one tree for each {{price}}. Nobody is told.
  saveClass: Save the kind
  cancel: Void the income
  cancelQuestion: Only if it was recorded by mistake. It leaves the books of its month, and this cannot be undone.
  cancelled: Income voided
  unknownFee: Not known yet
  listHint: Here each donation is one row, dated when it began. A month's money, with renewals and refunds, is under Books.
present:
  kind: Present (a code)
  code: See its code
  receipt: Receipt and delivery
  delivery:
    unpaid: Awaits payment
    scheduled: Goes on {{date}}
    sending: On its way
    sent: Sent on {{date}}
    failed: Could not be delivered
    stopped: Will not be sent
    erased: Recipient erased
  overdrawn: The refund reached money that this present’s code had already spent. Its trees stay. If they should not, void the donations that it paid for.
  shortfall: The code spent {{amount}} that was later refunded to its buyer.
  repayment: For money that you have already given back yourselves, in cash or by transfer. It comes off the code’s balance, and its buyer is told.
  erasure: Their presents’ codes keep their balance. A waiting present that they bought goes without their name or words, and one that was meant for them no longer goes.
repayment:
  record: Record a repayment made by hand
  correct: Correct the repayment
  intro: For money that you have already given back, in cash or by transfer. The trees that it no longer pays for are voided, and the donor is told.
  hint: Up to {{max}}.
  undoHint: The total given back, up to {{max}}. Leave it empty if it was a mistake, and the trees come back.
  save: Save the repayment
codes:
  keepPrices: 'The codes keep today’s prices: {{tree}} a tree, and {{photo}} with a photo.'
  cancel: Cancel the codes
  cancelQuestion: They stop working at once. What they have paid for stays, and you can turn them on again.
  cancelSoldQuestion: They stop working at once, and you can turn them on again. Someone paid for them, so issue a free batch for the balance that they have left.
  cancelled: Codes cancelled
  cancelledBadge: Cancelled
  areCancelled: These codes are cancelled, and pay for nothing.
  restore: Turn the codes on again
  restored: The codes work again
  theirGifts: Donations paid with them
  theirSale: The payment that bought them
  onlyTheirGifts: Only those that were paid with the codes of one batch.
registration:
  nextEdition: Next, to be announced
  fromWaitingList: From the waiting list
  correct: Correct or delete
  emailHint: If you change it, the confirmation is sent to the new one.
  shortName: Type at least {{min}} characters
  badPhone: Type a phone number of at least {{min}} digits
  delete: Delete the registration
  deleteQuestion: Nobody is told, and it cannot be recovered.
report:
  correct: Correct the title or date
  hide: Hide from the site
  show: Show again
  hidden: Hidden
  nowHidden: Report hidden
audit:
  blank: (blank)
  search: Member's e-mail, or an ID
  became: became
  actions:
    forest_added: Forest created
    forest_corrected: Forest edited
    forest_closed: Forest closed
    forest_reopened: Forest reopened
    forest_hidden: Forest hidden
    retention_applied: Old data deleted
    forest_shown: Forest shown again
    forest_approved: Forest approved
    forest_approval_withdrawn: Approval of a forest withdrawn
    forest_left_unlisted: Forest left off the list
    income_recorded: Other income recorded
    income_classified: Kind of income changed
    gift_moved: Gift moved to another forest
    planting_credited: Forest of a planting changed
    gift_codes_mailed: Codes e-mailed
    code_recipient_corrected: A code’s recipient corrected
    consent_withdrawn: Taken off the list for updates
    gift_corrected: Donation corrected
    repayment_set: Repayment recorded
    gift_codes_cancelled: Codes cancelled
    gift_codes_restored: Codes turned on again
    registration_corrected: Registration corrected
    registration_deleted: Registration deleted
    report_corrected: Report corrected
    tax_receipt_resent: Tax receipt sent again
    tax_receipt_cancelled: Tax receipt cancelled
    tax_request_made: Tax receipt requested by staff
    tax_request_corrected: Tax details corrected
    tax_request_withdrawn: Request for a tax receipt withdrawn
    tax_renewals_stopped: Monthly tax receipts stopped
    outside_invoice_recorded: Global or outside invoice recorded
    outside_invoice_undone: Record of a global or outside invoice undone
    tax_receipt_detached: Tax receipt taken off its payment
    member_invited: Member invited
    member_role_changed: Role changed
    invitation_withdrawn: Invitation withdrawn
    news_sent: News sent
    batch_given: Batch given
    batch_taken: Batch taken back
    tree_corrected: Tree corrected
    visit_recorded: Visit recorded
    visit_withdrawn: Visit withdrawn
    visit_restored: Visit restored
    count_recorded: Count recorded
    count_withdrawn: Count withdrawn
    count_restored: Count restored
    tree_requeued: Dead tree queued again
    record_held: Record held
    record_decided: Record decided
    visits_imported: Visits imported
    tree_undone: Planting of one tree undone
problems:
  exactAmount: Type an amount in pesos, such as 35,010.50
  countOrNone: Type a whole number from 0 to {{max}}
  manyFiles: Choose up to {{max}} files
errors:
  not_agreed_price: This forest’s agreed price has changed, so nothing was saved. Check the price and the trees, and try again.
  too_few_codes: There are no longer enough free codes for everyone, so none was sent. Review the list again.
  code_used: This code has been used, so its address cannot change. Send another code of the batch to the right address.
  code_ended: This code has expired or is cancelled.
  already_mailed: That address already has a code of this batch.
  sale_cancelled: The sale of these codes was voided, so they cannot be turned on again.
  not_correctable: Only a donation that the team recorded, and has not voided, can be corrected like this.
  not_repayable: This payment is not repaid by hand. If it came by card or PayPal, refund it there.
  more_than_paid: No more can be given back than was paid.
  before_payment: A repayment cannot come before its payment.
  needs_email: This donation can still be charged, and with no e-mail the donor would not know, and could not cancel it. Type another address, or first cancel it from its receipt.
  erased_meanwhile: This was not saved, because this donor's data was erased while you had it open.
  mail_outdated: This e-mail can no longer be sent as it is, because its link has expired, the address was corrected or its text was deleted. Discard it and, if it is still needed, send a new one from its donation, code or invitation, or ask the person to request another link.
  before_donation: That date is before the tree was given. Check the day and the month.
  cfdi_wrong_rfc: The XML is of a tax receipt for another RFC.
  cfdi_wrong_total: The XML is of a tax receipt for another amount.
  cfdi_not_income: The XML is not of a receipt for income. It may be a credit note or a payment complement.
  cfdi_in_use: That tax receipt is already attached to another payment.
  unreadable_answer: 'The server answered, but this page cannot read the answer. Any change that you were making may be saved already: reload the page and check before you repeat it.'
  forbidden: Your role does not allow this. Ask the office.
  before_planting: That date is before the planting.
  more_than_planted: The planting does not have that many trees.
  not_dead: The latest visit did not record this tree as dead.
  already_replaced: Its replacement has already been planted. Undo that planting first.
  already_decided: A colleague has already decided on this record.
  has_visits: It has visits or counts. Withdraw them first.
  last_admin: This is the only admin. Give that role to someone else first.
  already_member: That address already belongs to a member. Find it in the list to change its role or remove it.
  link_expired: This link has been used or has expired.
  link_in_use: An attempt with this link is already under way. Wait a minute and try again.
  after_visit: That date would put the planting after one of its visits or counts.
  before_death: That date is before the day on which the tree that it replaces was found dead.
fields:
  movement: Movement
  gross: Gross
  fee: Fee
  net: Net
  currency: Currency
  foreignGross: Gross in other currency
  foreignFee: Fee in other currency
  isDayGuessed: Estimated date
  paymentNumber: Payment number
  lacks: To clear up
  purpose: Purpose
  concept: Description
  taxReceipt: Tax receipt
  presentFor: Present for
  presentDelivery: Present’s delivery
  takenBack: Taken back by a refund
  arrivesOn: Day of arrival
  bankReference: Bank reference
  descriptor: Text at the bank
  payoutId: Payout ID
  balanceTransactionId: ID in Stripe's balance
  match: Reconciliation
  lineCount: Lines
  unmatchedLines: Do not match
  difference: Unexplained difference
  goal: Goal in trees
  endsOn: Last day
  story: Story
  storyEn: Story in English
  picture: Picture
  ownPicture: Own photo
  logo: Logo
  agreedPrice: Agreed price a tree
  isListed: On the list of forests
  isFeatured: Featured campaign
  owner: Opened by
  utmSource: Source
  utmMedium: Medium
  utmCampaign: Link’s campaign
  referringSite: Referring site
  sender: Sender
  delivery: Delivery
  mailedCodes: With a recipient
  listSource: The list
  addresses: Addresses
  listFile: File
  confirmedAt: Confirmed on
  tickedIn: Asked in
  noticeVersion: Notice version
  forest: Forest
  edition: Edition
  codeTreePrice: Price of a tree
  codePhotoPrice: Price with a photo
  fullName: Full name
  isCancelled: Cancelled
  isHidden: Hidden
  repaid: Amount given back
  repaidOn: Date of the repayment
  spent: Spent
  otherNames: Other names
  firstGift: First gift
  lastGift: Last gift
  given: Given in all
  paidWithCodes: Paid with codes
  otherIncome: Other income
  monthlyAmount: Amount a month
  givingSince: Giving since
  lastPayment: Last payment
  paymentsMade: Payments made
  failingSince: Failing since
  endedOn: Ended on
  giftCount: Gifts
  attachedAt: Attached on
  invoicedAmount: Amount on the receipt
  cfdiId: Fiscal folio
  taxDetails: Tax details
  coversRenewals: Use these details for the next payments too
  tellsDonor: Tell the donor by e-mail
  nature: Kind of income
  paymentCount: Payments
  satPaymentForm: Payment form (SAT)
  satPaymentMethod: Payment method (SAT)
  invoiceNotes: Notes
  centre: Centre of the planting
  position: Coordinates
  accuracy: Accuracy (m)
  heightCm: Height in cm
  plantedHeight: Height when planted, in cm
  condition: Condition
  seenOn: Latest visit
  withoutDonor: Trees with no donor
  extraCount: Extra trees, with no donor
  replacements: Replacements
  deadCount: Found dead
  survival: Survival
  lookedAt: Trees looked at
  alive: Trees alive
  countedOn: Date of the count
  visitedOn: Date of the visit
  photos: Photos
  tellAgain: Tell of the correction?
  dueOn: Due since
  ageInMonths: Months since planting
  foundDeadOn: Found dead on
  toldAt: Donor told on
  recordedBy: Recorded by
  arrivedAt: Arrived on
  decision: Decision
  planting: Planting
  member: Member
  mailed: E-mails sent
  prunedCheckouts: Unpaid attempts
  prunedMail: Texts of e-mails
  prunedMessages: Messages
  role: Role
  memberSince: Member since
  lastSignIn: Last sign-in
  invitedOn: Invited on
  linkExpires: Expiry
  mailLanguage: Language of the e-mail
  deaths: Seedlings that died
  workedOn: Date
  aliveTrees: Alive
  lostTrees: Dead or not found
  visits: Visits
  withDonor: Trees with a donor
  detailed: With a new position or height
today:
  forestsToReview: Forests to approve
  refusing_one: 'The site refused 1 attempt to {{what}}, because of a limit that all visitors share ({{since}}). If it goes on, tell whoever runs the site.'
  refusing_other: 'The site refused {{count}} attempts to {{what}}, because of a limit that all visitors share (since {{since}}). If it goes on, tell whoever runs the site.'
  quota_one: 1 e-mail is waiting for room in the mail service's daily quota. It will leave by itself, and receipts do not wait.
  quota_other: "{{count}} e-mails are waiting for room in the mail service's daily quota. They will leave by themselves, and receipts do not wait."
  limited:
    unpaid-checkouts: give by card or PayPal
    wrong-gift-codes: use a gift code
    messages: send a message
    registrations: register
    forests: open a forest
    forest-links: ask for the link to their forest
    forest-reports: download an impact report
    gifts-links: ask for the link to their gifts
    tax-receipts: ask for a tax receipt
    password-links: ask for a new password
  taxReceiptsToCancel: Tax receipts to cancel
article:
  sameSlugHint: Give its translation the same one, so that the language toggle joins them.
  tooDeep: The text has more than {{max}} levels of quotations, lists or emphasis inside each other.
personalData:
  erasesForests: Erasing their data removes the pages of their forests. Other people’s gifts and trees remain.
  kinds:
    mailedCodes: Codes received by e-mail
    standingTaxDetails: Tax details for each month
    consents: Updates list
    forests: Personal forests
    presents: Presents bought or received
mail:
  bouncedCodeHint: The recipient’s server refused it. Look the address up among the gift codes, and correct it there.
  bounced: Bounced
  bouncedHint: The recipient's server rejected it. Check the address, and correct it on the donation.
  prunedHint: Its text was deleted at the end of its retention period. Discard it. A receipt, a tax receipt or a code can be sent again from its own page.
  kinds:
    gift-code: Gift code
    consent-request: Confirmation of updates
    limit-reached: Limit notice
    trees-planted: Planting notice
    photos-ready: Photo notice
    tax-receipt-issued: Tax receipt
    member-invitation: Invitation to the team
    forest-confirm: Confirmation of a forest
    forest-link: Link to their forest
    forest-first-gift: First gift to their forest
    forest-goal: Goal of their forest
    forest-planted: Planting of their forest
    password-reset: Link to reset a password
    present: Present
    present-bounced: Notice of an undelivered present
    trees-died: Notice of a dead tree
    death-withdrawn: Notice that a death was a mistake
    planting-corrected: Notice of a correction
    tree-news: News of their trees
list:
  exportingOf: Preparing… {{rows}} of {{total}} rows
  stayHere: Stay on this page until the download starts.
  cancelExport: Cancel the download
import:
  chooseFile: Choose an Excel or CSV file
  fileHint: 'It takes an Excel workbook (.xlsx) or a CSV file of up to {{max}} rows. In dates, the day comes first: 30/08/2026.'
  worksheet:
    label: Sheet of the workbook
    hint: The workbook has {{sheets}} sheets, and only the one that you choose is imported.
  columns:
    title: What is each column?
    list: The file's columns
    undecided_one: There is 1 column that we did not recognise. Choose what it is, or leave it out.
    undecided_other: There are {{count}} columns that we did not recognise. Choose what each one is, or leave it out.
    decided: This is how each column will be read. Compare with its examples, and change what is wrong.
    letter: column {{letter}}
    unnamed: No heading
    empty: It is empty.
    choose: Choose what it is…
    leftOut: Leave out
    leaveOutRest: Leave out the other {{columns}}
    missing: The column “{{column}}” is missing. Choose which one it is, or add it to the file.
    submit: Continue
    change: Change the columns
  uncounted:
    question: If a row has an amount but no number of trees, how many are they?
    bought: One for each {{price}}
    one: Just one, whatever the amount
  review: Check before you import
  totals:
    rows: Rows read
    trees: Trees
    amount: Total amount
    donatedOn: Donation dates
    plantedOn: Planting dates
    span: From {{from}} to {{to}}
    alive: Alive
    dead: Dead
    not_found: Not found
    positions: With coordinates
    visitedOn: Visit dates
  willSave_one: Importing will save 1 tree.
  willSave_other: Importing will save {{trees}} trees.
  willAddIncome: It will add {{amount}} to the income.
  willComplete_one: 1 tree that was imported before will get its planting date.
  willComplete_other: '{{trees}} trees that were imported before will get their planting date.'
  countedByAmount_one: 1 row has no number of trees, so one was counted for each {{price}}.
  countedByAmount_other: '{{rows}} rows have no number of trees, so one was counted for each {{price}}.'
  skipped:
    not_paid_one: '1 row is left out because it is not a paid gift: row {{lines}}.'
    not_paid_other: '{{rows}} rows are left out because they are not paid gifts: {{lines}}.'
    totals_one: '1 totals row is left out: row {{lines}}.'
    totals_other: '{{rows}} totals rows are left out: {{lines}}.'
  misread_one: Row {{lines}} was imported before, but was read with other details then, and stays that way. To correct it, void its donation and import the file again.
  misread_other: 'These rows were imported before, but were read with other details then, and stay that way: {{lines}}. To correct them, void their donations and import the file again.'
  alreadyApplied: This file had been imported already, so nothing was repeated.
  rowCurrency: Only Mexican pesos can be imported. Convert the amount and write MXN, or remove the row.
  beforeDonation: This was read as {{planted}}, but the tree was given later, on {{donated}}. Remember that the day comes first.
  unreadableWorkbook: 'This workbook could not be opened: it is damaged, has a password or is not an .xlsx file. Save it again as .xlsx or as CSV.'
  notASheet: This file is neither an Excel workbook nor a CSV file.
  planting:
    cells: Coordinates and height are optional. You can write “19.3312, -98.5871” or paste a link to a map, and “45” or “0.45 m”.
  history:
    cells: If you know where a tree stands or how it was found, add its coordinates, height and condition, with the date of that visit.
  visits:
    title: Upload a visit sheet
    intro: Download the sheet from the planting that was visited, and note how each tree was found. You will see how it was read before anything is saved.
    cells: Under “Condition” write alive, dead or not found, and leave it blank if nobody saw that tree. Height (“45” or “0.45 m”) and coordinates are optional.
    unplanted: 'With no condition, these get no visit: {{trees}}.'
    next: See the plantings
    applied_one: 'Done: 1 visit was saved.'
    applied_other: 'Done: {{trees}} visits were saved.'
  conditions:
    alive: Alive
    dead: Dead
    not_found: Not found
  willDetail_one: 1 tree that was already planted will get its coordinates, height or visit.
  willDetail_other: '{{trees}} trees that were already planted will get their coordinates, height or visit.'
  willVisit_one: 1 visit will be saved.
  willVisit_other: '{{visits}} visits will be saved.'
  willMarkDead_one: 1 tree will be listed for replacement; its donor gets no e-mail until you send it.
  willMarkDead_other: '{{trees}} trees will be listed for replacement; their donors get no e-mail until you send it.'
  seeDead: Trees to replace
  toldOtherwise: This tree is already planted with other details, which a sheet can no longer change. Remove the row, and correct the tree in its record.
sheetProblems:
  too_large_unpacked: The workbook takes more than {{unpacked}} MB when it is opened. Copy only the sheet that you need to a new workbook, or save it as CSV.
  unknown_column: Choose what this column is, or leave it out.
  unclear_year: It is not clear which year this is. Write it with four digits.
  before_donation: The tree was given after that date. Remember that the day comes first.
  buys_no_tree: The amount does not pay for a tree of {{price}}. Write the number of trees, or choose to count one for each row.
  unknown_status: It is not clear whether this means that it was paid. Write “Paid” or “Refunded”. If the column is about something else, leave it out.
  in_planting: This row was imported before, and its trees have been reserved or planted with other details. Leave its date, species and place blank.
  partly_voided: Part of what this donor gave on that day was voided, and it is not clear which rows. Void their other donation of that day too, and import the file again.
  invalid_position: These are not coordinates. Write them as 19.3312, -98.5871, or paste a link to a map.
  link_without_position: This link holds no coordinates. Open it, and copy those that the map shows.
  far_from_project: That point is more than {{kilometres}} km from the project. Check that the latitude comes first, and that no minus sign is missing.
  two_positions: The file also has latitude and longitude apart. Leave out this column or those two.
  invalid_accuracy: Write the accuracy in metres, such as 5.
  invalid_height: This is not a tree's height. Write it as 45 cm or 1.20 m.
  unclear_height: It is not clear whether these are metres or centimetres. Write it as 45 cm or 1.20 m.
  unknown_condition: We do not know what this means. Write “alive”, “dead” or “not found”.
  undated_condition: The day on which it was seen like this is missing. Write it under “Visit date”. If nobody knows it, leave the condition blank.
  visit_with_count: A condition is of one tree, and this row has several. Leave it blank, and record a count of their planting after the import.
  not_planted: This tree has not been planted yet. Record its planting first, or remove the row.
  before_planting: The tree was planted after that date. Remember that the day comes first.
  after_death: By that date it had been recorded as dead, and had no replacement yet. If it lives, go to its record and withdraw the visit that found it dead.
  other_visit: It already has a visit on that day, with other details. Remove the row, or first withdraw that visit in the tree's record.
  before_death: This tree died, and that date is before the day on which it was found dead. Write when its replacement was planted, or remove the row.
  after_visit: It has a visit or a count before that date. Check which of the two dates is wrong.
  other_measures: This tree already has other coordinates, or another height at planting. Leave them blank, and correct them in its record. If they come from a visit, add its date and condition.
tax:
  anyIssued: Issued
  states:
    issued: Issued
    to_cancel: To cancel
    unsent: Issued, not sent
    pending: Issued, on its way
    failed: Issued, the e-mail failed
  mail:
    pending: The tax receipt is on its way to {{email}}
    sent: This tax receipt had already been sent to {{email}}. It was not sent again.
    unsent: The tax receipt was saved, but not sent
    noEmail: 'The tax receipt was saved, but not sent: the gift has no e-mail'
  covers_one: It covers one payment.
  covers_other: It covers {{count}} payments.
  severalPayments: If one tax receipt covers several payments in a row of the same gift, attach it to the oldest.
  replaceHint: Cancel the earlier one in your invoicing system. The new one replaces it on every payment that it covered.
  notMailed: '{{email}} has not received this tax receipt.'
  noEmail: This gift has no e-mail. Add one to the gift so that the tax receipt can be sent.
  resend: Send to the donor
  cancelAll: It was issued for {{invoiced}}, and that payment was returned or voided. Cancel it in your invoicing system.
  cancelPart: It was issued for {{invoiced}}, and the payment is now {{amount}}. Cancel it in your invoicing system and attach the one that replaces it.
  markCancelled: Mark as cancelled
  markQuestion: Have you cancelled it in your invoicing system? Its PDF and XML will be deleted here, and any money that still stands will wait for a new one.
  marked: The tax receipt is marked as cancelled
  wrongRfc: The XML is for the RFC {{found}}, and this request is from {{expected}}. Nothing was saved or sent.
  wrongTotal: The total in the XML is {{found}}, and this payment is {{expected}}. Nothing was saved or sent.
  inUse: That tax receipt is already attached to another payment, of the gift {{confirmationId}}. Nothing was saved or sent.
  notCfdi: One of the files is not a PDF, or not the whole XML of a CFDI. Check that they are not swapped.
  moneyBack: The money of this tax receipt was returned or voided, so it was not sent. If you have issued it, cancel it in your invoicing system.
  attachMany: Attach many tax receipts
  inGlobal: This payment is already in the global invoice {{cfdiId}}. Take it out of that one in your invoicing system before you issue its own, or it will be invoiced twice.
  payment:
    none: Not requested
    requested: To issue
    issued: Issued
    to_cancel: To cancel
    void: Void
    global: In a global invoice
    elsewhere: Invoiced elsewhere
  problems:
    rfc: It must have 13 characters for a person, or 12 for a company, as on their tax certificate.
    legalName: Write the name as it is on their tax certificate.
    postalCode: Write the 5 digits.
    regime: Choose a regime that fits that RFC.
    use: Choose a use that fits that regime.
    cfdiId: A folio fiscal has 32 digits and letters from A to F, in five groups. Copy it from the invoice.
  request:
    title: Request for a tax receipt
    intro: Enter the details from the tax certificate (Constancia de Situación Fiscal). The request waits until you attach its tax receipt.
    open: Tax receipt and tax details
    make: Request a tax receipt
    correct: Correct or withdraw the request
    covers_one: They will apply to the payment that has no tax receipt of its own yet.
    covers_other: They will apply to the {{count}} payments that have no tax receipt of their own yet.
    coversNone: They will apply only to the next payments.
    prefilled: They are the last that this donor gave, so check them.
    tellHint: '{{email}} will get a link to see and correct these details.'
    saved: Saved. No e-mail was sent.
    savedAndMailed: Saved. The notice is on its way to {{email}}.
    unchanged: Those details were already saved. No further e-mail was sent.
    changed: It was not saved, because the donor or a colleague has just changed this request. Check it and save again.
    nothingOpen: No payment of this gift can take a request any more.
    noMoney: This gift has no money standing, so it has no tax receipt.
    paidWithCode: This gift was paid with a gift code. The tax receipt belongs to whoever bought the code.
    renewalsOn: Each renewal requests its tax receipt with the details below.
    renewalsOff: Renewals do not request a tax receipt by themselves.
    stop: Stop requesting one each month
    stopped: Renewals will no longer request a tax receipt. No e-mail was sent.
    withdraw: Withdraw the request
    withdrawQuestion: The tax details of the payments that wait will be deleted. The donor will not be told.
    withdrawAllQuestion: The tax details of the payments that wait will be deleted, and renewals will stop requesting a tax receipt. The donor will not be told.
    withdrawOne: Withdraw
    withdrawOneQuestion: Only the request for the payment of {{date}} will be deleted. The donor will not be told.
    withdrawn: Request withdrawn. No e-mail was sent.
  uninvoiced:
    intro: The payments that have no valid invoice yet, asked for or not. Download the list to issue them in your invoicing system.
    total_one: One payment · {{total}}
    total_other: '{{count}} payments · {{total}}'
    period: From {{from}} to {{to}}, less what went back.
    foreign_one: One is in another currency, and is not in the total.
    foreign_other: '{{count}} are in another currency, and are not in the total.'
    with: With details
    without: Without details
    flagged: To review
    none: No payment of these days lacks an invoice.
    workbook: Download Excel workbook
    genericTitle: How to invoice payments with no details
    generic: They are invoiced to the public at large, with the generic RFC XAXX010101000, regime 616, use S01 and the organisation’s own postal code. For someone who lives abroad, the RFC is XEXX010101000. The download leaves those columns blank.
    genericAdvice: Ask your accountant whether they go in a global invoice, and how often. “Kind of income” sets the donations apart from the rest.
  natures:
    donation: Donation
    other: Other income
  concepts:
    gift: Donation
    monthly: Monthly donation
  notes:
    needsCancelling: It has a CFDI for another amount, which must be cancelled.
    needsAttention: It awaits review, and may be refunded.
    noDetails: 'No tax details: it takes the generic RFC (XAXX010101000, regime 616, use S01).'
    card: The payment form is 04 for a credit card, or 28 for a debit card.
    unknownForm: The site does not know the payment form.
  outside:
    title: Global and outside invoices
    none: None is recorded for these days.
    kinds:
      global: Global invoice
      elsewhere: Invoiced elsewhere
    cover: Record a global or outside invoice
    covers_one: It will cover the payment with no tax details in this list, for {{total}}. To cover others, change the filters.
    covers_other: It will cover the {{count}} payments with no tax details in this list, for {{total}}. To cover others, change the filters.
    coverOne: It was invoiced elsewhere
    totalHint: The total that the invoice states.
    otherTotal: What it would cover adds up to {{total}}. Check the days; a payment may have come or gone back since your download.
    elsewhereQuestion_one: One payment of {{total}} will count as invoiced, and its donor will no longer be able to ask for a tax receipt. This can be undone.
    elsewhereQuestion_other: '{{count}} payments for {{total}} will count as invoiced, and their donors will no longer be able to ask for a tax receipt. This can be undone.'
    record: Record
    recorded_one: Recorded for one payment. You can undo it at the foot of this page.
    recorded_other: Recorded for {{count}} payments. You can undo it at the foot of this page.
    inUse: That folio fiscal is already recorded for other payments.
    changed: It was not recorded, because the payments in the list have just changed. Check it and try again.
    changes_one: 'One payment has since changed in amount or been asked for by name. Adjust it in your invoicing system:'
    changes_other: '{{count}} payments have since changed in amount or been asked for by name. Adjust them in your invoicing system:'
    undo: Undo the record
    undoQuestion_one: Its payment will have no invoice again. This cancels no CFDI.
    undoQuestion_other: Its {{count}} payments will have no invoice again. This cancels no CFDI.
    undone: Record undone
areas:
  books: Books
tabs:
  donors: Donors
  monthly: Monthly
  statement: Statement
  ledger: Ledger
  payouts: Payouts
  uninvoiced: No invoice
  forests: Forests
  consents: Updates list
  field: Field
  sources: Sources
  visitSheet: Visit sheet
  news: News
  members: Members
session:
  expiredInField: Your session has ended. You can go on working. What you record will be sent when you sign in again.
  backToField: Go on in the field without signing in
  signOutUnsent_one: You have 1 unsent field record. It will wait on this device until you sign in again.
  signOutUnsent_other: You have {{count}} unsent field records. They will wait on this device until you sign in again.
  signOutOffline: There is no signal, and you will need one to sign in again.
version:
  waiting: There is a new version. It installs itself once you close the desk. Nothing that waits on this device is lost.
  update: Update now
  openElsewhere: The desk is open in another tab. Close it and try again.
roles:
  admin: Admin
  office: Office
  field: Field
inbox:
  senders:
    company: Company
    other: Other
