# One page serves birthdays and memorials, so these words stay calm.
absent:
  loading: Loading the forest
  failed: We could not load this forest
  failedText: Check your connection and try again.
  unknown: We could not find this forest
  unknownText: The link may be incomplete, or the forest may not be published.
  all: See other forests
  donate: Give trees
hero:
  logo: Logo of {{title}}
  give: Add a tree
  giveWithout: Give without this forest
  first: This forest is waiting for its first tree.
  missing_one: '{{count}} more tree will reach the goal.'
  missing_other: '{{count}} more trees will reach the goal.'
  reached: The goal has been met, and every new tree still counts.
  ended: This forest no longer takes gifts. Yours still plants trees, but will not count for it.
story:
  title: Why this forest
  where: Where it grows
  anywhere: In any of our projects.
  money: Where your gift goes
  moneyText: Straight to {{name}}, which plants the trees and looks after them.
  endsOn: Last day
givers:
  title: Who is making it grow
  gifts_one: '{{count}} gift.'
  gifts_other: '{{count}} gifts.'
  named: Only those who chose to show their name are listed.
  nobodyNamed_one: It has no public name.
  nobodyNamed_other: None has a public name.
  latest: Most recent
  largest: Most trees
  trees_one: '{{count}} tree'
  trees_other: '{{count}} trees'
planted:
  eyebrow: It has taken root
  title_one: '{{count}} tree planted'
  title_other: '{{count}} trees planted'
  map: Where this forest’s trees are
  photo: Photo {{number}} of this forest’s plantings
giving:
  title: Add your trees
  intro: Each one counts for this forest, and you get your certificate.
  open: Open the form
  failed: We could not load the form.
share:
  title: Share this forest
  intro: A message from you may bring the next tree.
  whatsapp: Share on WhatsApp
  message: '{{title}}. See this forest grow:'
  copy: Copy link
  copied: Link copied to the clipboard
  notCopied: The link could not be copied
  poster: Poster with a QR code
poster:
  back: Back to the forest
  print: Print
  call: Scan and add a tree
  callEnded: Scan to see this forest
  goal_one: 'The goal: {{count}} tree'
  goal_other: 'The goal: {{count}} trees'
  until: Until {{day}}
  code: QR code that opens this forest
list:
  title: Forests
  subtitle: Campaigns, companies and people who gather trees under one name.
  heading: All the forests
  more: See more forests
  empty: There are no public forests yet. Yours could be the first.
  failed: We could not load the forests.
invitation:
  title: Trees for whoever you like
  own: Open your forest
  ownText: Gather trees for a special day or in someone’s memory. It takes a minute and needs no account.
  present: Give trees as a present
  presentText: We send a gift code with your words, on the day that you choose.
