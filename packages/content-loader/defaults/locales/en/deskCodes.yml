anyProject: Whichever each person chooses
search: Code, name or e-mail
forest:
  hint: Its trees and its money will count for that forest.
  agreed: It will count for this forest, at its agreed price of {{price}} for a tree without a photo.
  itsProject: 'The forest’s: {{name}}'
  keepPrices: The codes keep the agreed price, {{tree}} a tree, and today’s price with a photo, {{photo}}.
plants:
  gift_one: This amount plants 1 tree.
  gift_other: This amount plants {{count, number}} trees.
  code_one: Each plants 1 tree.
  code_other: Each plants {{count, number}} trees.
  left: That leaves {{left}} over.
  none: That is not enough for a tree.
status:
  waiting: To be sent
  sent: Sent
  bounced: Bounced
  failed: Sending failed
  none: Not sent
  erased: Recipient erased
filters:
  sent: Sent
  waiting: To be sent
  unsent: Did not arrive
  unmailed: With no recipient
correct:
  title: Correct the address
  titleUnsent: Correct or send again
  hint: If you change it, the new address gets a new code and this one stops working.
  send: Save and send
mail:
  open: Send by e-mail
  title: Send codes by e-mail
  intro: Each person gets a message with their own code from the batch “{{label}}”.
  pasted: Paste the addresses
  file: Upload an Excel or CSV file
  pastedHint: One to a line. To greet people by name, write “Ana Ruiz, ana@example.org”, or paste both columns of your sheet.
  fileHint: With a column “Email” and, if you like, another called “Name”.
  messageHint: A few words for everyone. Say whom the present is from.
  review: Review the list
reasons:
  invalid: This is not an address. If it has a name, put a comma between them.
  missing: The address is missing.
  repeated: It is already higher up in the list.
  badName: The name is too long, or lost letters when it was saved.
  brokenQuotes: A quotation mark is not closed, and what follows was not read.
review:
  title_one: 1 person will get a code
  title_other: '{{count, number}} people will get a code'
  nobody: Nobody on this list is new
  fromFile: From the file “{{fileName}}”.
  fromSheet: From the sheet “{{worksheet}}” of “{{fileName}}”. The other sheets were not read.
  people: Will be mailed
  doubts: Will be mailed, but check them
  likely: Could it be {{email}}?
  faults: Left out
  mailed: Already have their code
  corrected: It was corrected to {{email}}.
  all: Show all
  fewer: Show fewer
  tooFew_one: You are 1 code short, because the batch has {{free, number}} free. Shorten the list or issue another batch.
  tooFew_other: You are {{count, number}} codes short, because the batch has {{free, number}} free. Shorten the list or issue another batch.
  before: These e-mails use up to half of the daily quota, so a long list can take days. If you have handed out codes of this batch yourself, use another, or they could be given twice.
  send_one: Send 1 code
  send_other: Send {{count, number}} codes
  queued_one: 1 e-mail is waiting to be sent
  queued_other: '{{count, number}} e-mails are waiting to be sent'
  overtaken: Everyone had their code by now, so nothing was sent
  noAddresses: We found no address in the list.
  manyColumns: More than one column holds addresses. Give the heading “Email” only to the one that you want.
  tooMany: The list has more than {{max, number}} people. Split it into several.
