title_one: A present of {{count}} tree
title_other: A present of {{count, number}} trees
titleFor_one: '{{count}} tree for {{name}}'
titleFor_other: '{{count, number}} trees for {{name}}'
delivery:
  unpaid: It will go to {{email}} once the payment is confirmed, and not before {{date}}.
  scheduled: It will go to {{email}} on the morning of {{date}}, Mexico City time.
  sending: It is on its way to {{email}}.
  sent: We sent it to {{email}} on {{date}}.
  failed: We could not deliver it to {{email}}. Correct the address, or hand over the code yourself.
  stopped: Its e-mail will not be sent.
  erased: We have erased the recipient’s details, so we will not write to them.
code:
  plants_one: This code pays for {{count}} tree
  plants_other: This code pays for {{count, number}} trees
  handOver: You can also hand it over yourself. The trees’ IDs and the certificate go to whoever gives with it.
  empty: Its code cannot pay for any more trees.
  copy: Copy the code
  copied: Code copied
  copyFailed: It could not be copied. Select the code and copy it.
change:
  title: Change the address or the day
  orSendNow: Change its delivery or send it now
  save: Save
  send: Send it now
  working: One moment...
  saved: Done.
  tooLate: It was too late to change its delivery.
fields:
  recipientEmail: Their e-mail
  timing: When shall we send it?
  now: Right now
  oncePaid: Once paid
  later: Another day
  sendOn: Day of delivery
hints:
  recipientEmail: We use it only to send them your present.
  likely: Did you mean {{likely}}?
  sendOn: It goes at 8 in the morning, Mexico City time. If you choose today, it goes at once.
errors:
  recipientEmail: Check the recipient’s e-mail
  sendOn: Choose the day of delivery
  past: That day is over in Mexico City. Choose today or a later day.
  tooFar: Choose a day within the next twelve months
