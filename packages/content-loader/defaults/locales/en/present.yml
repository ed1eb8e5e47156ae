title: Prepare your present
fields:
  recipientName: Their name
  message: Your words (optional)
  today: Today
  email: Your e-mail
hints:
  message: Up to {{max}} characters.
  email: We send your receipt here, with a copy of the code.
errors:
  recipientName: Write the recipient’s name
effect_one: You give a code for {{count}} tree.
effect_other: You give a code for {{count, number}} trees.
continue: Continue
noMethods: We cannot take payment for presents online just now. Write to us, and we will help you to give one.
card:
  for: A present for
  someone: Someone special
  words: Your words will go here.
  from: from {{sender}}
  preview: This is what their e-mail will say, along with the code.
  goesNow: It will go to {{email}} as soon as your payment is confirmed.
  goesOn: It will go to {{email}} on {{date}}.
