limitReached:
  subject: The site has reached its limit on {{counted}}
  heading: The site has reached a limit
  intro: The site has reached its limit on {{counted}}, which is {{limit}} an hour.
  buckets:
    unpaid-checkouts:
      counted: unfinished payments
      effect: While that lasts, it may turn away gifts by card or PayPal.
    wrong-gift-codes:
      counted: wrong gift codes
      effect: While that lasts, it takes no gift code. The other ways to pay still work.
    messages:
      counted: messages
      effect: While that lasts, the contact form takes no more.
    forest-reports:
      counted: impact reports
      effect: While that lasts, nobody can download a forest’s report.
    registrations:
      counted: registrations
      effect: While that lasts, the registration form takes no more.
    forests:
      counted: new forests
      effect: While it lasts, nobody can open a personal forest.
    forest-links:
      counted: links to forests
      effect: While it lasts, someone who lost the link to their forest cannot ask for another.
    gifts-links:
      counted: links to gifts
      effect: While that lasts, someone who has lost their ID cannot ask for a link.
    password-links:
      counted: links to reset a password
      effect: While that lasts, someone who forgot their password for the desk cannot ask for a link.
    tax-receipts:
      counted: requests for a tax receipt
      effect: While that lasts, it may turn away requests for a tax receipt.
  otherEffect: While that lasts, it takes no more.
  advice:
    shared: All visitors share this limit because the site cannot tell their connections apart. Forward this e-mail to whoever runs the site; "npm run doctor" will tell them how to mend it.
    site: If you handed out many codes today, ask whoever runs the site to raise the limits. If not, someone may be trying to guess a code.
  once: We send this notice once a day for each limit. The desk's Today page says how many attempts were refused.
fields:
  edition: Edition
  date: Date
  place: Place
registrationNotice:
  nextEdition: The edition of {{date}} has passed, so we told them that they are on the list for the next edition.
registrationConfirmation:
  nextEdition: This edition’s date, {{date}}, has passed. Your registration is on the list for the next edition.
companyNotice:
  subject: 'A company wants to join: {{name}}'
  heading: A company has written
  intro: '{{name}} wrote on behalf of a company:'
