# The e-mails about a present. "one" and "other" are the singular and the plural.

# What the buyer reads on Stripe's or PayPal's page.
checkout:
  one: 'Present: a code that plants {{count}} tree'
  other: 'Present: a code that plants {{count}} trees'

# For the recipient.
present:
  subject:
    one: '{{sender}} has given you {{count}} tree'
    other: '{{sender}} has given you {{count}} trees'
  heading: A present for you, {{recipient}}
  intro:
    one: '{{sender}} thought of you, and has given you {{count}} tree.'
    other: '{{sender}} thought of you, and has given you {{count}} trees.'
  anonymous: Someone
  paid: Your present is paid for. Use this code whenever you like, and we will do the planting. You will get a certificate, and an ID with which to follow each tree.
  why: The giver told us your address only so that we could send you this. We have not added you to any list.

# For the buyer.
someone: someone
delivery:
  unpaid: Your present for {{recipient}} will go once the payment arrives, and not before {{date}}.
  scheduled: We will send it to {{email}} on the morning of {{date}}, Mexico City time.
  sending: It is on its way to {{email}}.
  sent: We sent it to {{email}} on {{date}}.
  failed: We could not deliver your present for {{recipient}} to {{email}}.
  stopped: We will not send the e-mail to {{recipient}}.
  erased: We have erased the recipient’s details, so we will not write to them.
handOver:
  label: The present’s code
  plants:
    one: Plants {{count}} tree
    other: Plants {{count}} trees
  text: You can also hand it over yourself. The trees are planted once the code is used, and their IDs and certificate go to whoever uses it.
receipt:
  subject: Your present is ready ({{id}})
  intro:
    one: We received {{amount}} for your present of {{count}} tree for {{recipient}}.
    other: We received {{amount}} for your present of {{count}} trees for {{recipient}}.
  open: See my present
  change: See or change its delivery
refunded:
  left:
    one: Your present’s code now pays for {{count}} tree.
    other: Your present’s code now pays for {{count}} trees.
  noneLeft: Your present’s code no longer pays for any tree.
  planted: The trees that were already given with it stay.
bounced:
  subject: Your present did not arrive ({{id}})
  heading: We could not deliver your present
  advice: The address may have a mistake in it. Correct it, and we will send it again.
  button: Correct the address
