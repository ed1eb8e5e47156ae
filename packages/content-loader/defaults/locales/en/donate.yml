asPresent: Is it for someone else? Send them trees on a day that you choose.
paypalRedirect: PayPal’s button did not work here. Finish with the button below, and we will take you to PayPal’s own page.
hints:
  listedInForest: If you give to a forest, it will show on its page too.
  giftCode: Your code keeps the prices of the day it was issued.
  notPrinted: The certificate cannot print “{{words}}”. If you want it there, write it in Latin letters.
missing:
  wholeCount: a whole number of trees
newPrice:
  today: The price has changed since you opened this page, and is now {{price}} a tree. We have charged you nothing. Check the total before you go on.
  ofCode: With your code a tree costs {{price}}, as on the day it was issued. We have not used it yet. Check the total before you go on.
emailOffer:
  question: You wrote {{email}}. Did you mean {{likely}}?
  take: Use {{likely}}
  taken: Done. We will use {{email}}.
codeIsReady: Your gift code, {{code}}, is filled in. It pays in the next step, so you need no card.
detour:
  project: Your code plants in {{name}}, and not in the project that you chose.
  otherProject: Your code plants in another project, which your receipt will name.
  forest: Your code counts for the forest of whoever gave it to you, and not for this one.
updates:
  label: I would like updates by e-mail
  hint: Campaigns and events. After your payment we will ask you to confirm, and you can leave at any time.
fields:
  commonCounts: Common choices
assurance:
  takenBy: '{{providers}} takes the payment. Your card never touches this site.'
  either: '{{first}} or {{second}}'
  someProvider: A payment processor
  someOrganization: The organisation
  plain: '{{organization}} receives your gift.'
  anywhere: '{{organization}} receives your gift and uses it wherever it is needed most.'
  project: '{{organization}} receives your gift for the {{project}} project.'
  forest: '{{organization}} receives your gift, which counts for this forest.'
