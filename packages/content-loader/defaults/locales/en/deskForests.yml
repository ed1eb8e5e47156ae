kinds:
  campaign: Campaign
  company: Company
  personal: Personal
picker:
  none: None
  search: Not on the list? Search for it by name
  found_one: There is 1 forest in the list above. Choose it there.
  found_other: There are {{count}} forests in the list above. Choose one there.
  noMatch: No forest matches.
list:
  intro: A forest is a page that gathers gifts under one name. Staff make campaigns and companies’ forests, and anyone can open a personal one on the site.
  new: Create a forest
  search: Title, address or e-mail
  empty: There are no forests yet.
states:
  waiting: To approve
  open: Open
  ended: Ended or closed
  hidden: Hidden
status:
  hidden: Hidden
  closed: Closed
  ended: Ended
  waiting: To approve
  featured: Featured
  open: Open
  unlisted: Open, by link only
form:
  edit: Edit the forest
  newIntro: Its page can be opened as soon as you create it.
  editIntro: Changes show on its page once you save. Its address stays the same.
  notPersonal: Only whoever opened a personal forest can edit it. If something should not be seen, hide it.
  create: Create the forest
  created: Forest created
  titleHint: In Spanish. For a company, it can be its name.
  shortTitle: Type at least {{min}} characters
  slugHint: Its page will be {{address}}, which cannot be changed later.
  badSlug: Type at least one letter or digit
  slugTaken: Another forest already has that address. Type a different one, for example with the year.
  storyHint: Plain text, in Spanish. Leave a blank line between paragraphs.
  englishHint: Without it, the English page shows the Spanish text.
  endsOnHint: Afterwards it can be read, but takes no more gifts.
  anyProject: Whichever each donor chooses
  priceHint: In pesos. It holds for its transfers and codes from now on, and the public does not see it.
  unlikelyPrice: Type what a single tree costs
  listedHint: Otherwise only those with its link see it, and search engines leave it out.
  featuredHint: It appears on the home page and on Donate while it is open. It takes the place of any featured one.
  newPicture: New photo
  uploadPicture: Upload a photo
  pictureHint: A wide one is best. It is stored without its location or camera details.
  uploadLogo: Upload the logo
  replaceLogo: Change the logo
  removeLogo: Remove it
  logoHint: PNG, JPEG, WebP or SVG. It is shown on white, on its page and in its report.
  notALogo: We could not open this file. Ask the company for its logo as PNG, JPEG, WebP or SVG.
  blankLogo: This logo is white or empty, and would not show on white. Ask the company for its colour version.
  stillReading: Wait a moment while the picture is prepared
record:
  edit: Edit
  gifts: See its gifts
  isHidden: It is hidden, so nobody can open its page, its widget or its report.
  hasEnded: Its last day is past. For it to take gifts again, change that date.
  hasEndedPersonal: Its last day is past. Only whoever opened it can change that date.
  close: Close the forest
  closeQuestion: Its page can still be read, but takes no new gifts. Monthly gifts and its codes go on counting. You can reopen it.
  closed: Forest closed
  reopen: Reopen the forest
  reopened: Forest reopened
  hide: Hide the forest
  hideQuestion: Nobody will be able to open its page or give to it. Its gifts and trees stay, and you can show it again.
  hidden: Forest hidden
  show: Show again
  shown: The forest can be seen again
review:
  title: What they wrote
  waiting: It already works for those with its link. If you approve it, it also appears on the list of forests and in search engines.
  isApproved: It is approved. If its text changes, it leaves the list until it is approved again.
  isUnlisted: It is off the list. Only those with its link see it.
  approve: Approve
  approved: Forest approved
  leave: Leave off the list
  withdraw: Withdraw approval
  left: The forest is off the list
  changed: Nothing was saved, because its text changed while you were reading. The new one is above.
money:
  title: Transfers and codes
  transfer: Record a transfer
  codes: Create codes
planting:
  title: Plant its trees
  waiting_one: 1 tree is waiting to be planted.
  waiting_other: '{{trees}} trees are waiting to be planted.'
  nothingWaits: None of its trees is waiting.
  credited: Credited plantings
  anyForest: Any, oldest first
  forestHint: If you choose one, only trees given to that forest are taken.
  onlyOf: Only the trees of “{{title}}” count.
  noneWaiting: That forest has no waiting trees that can go to this project.
credit:
  title: Credit to a forest
  current: Credited to “{{title}}”
  hint: For a Lemon Challenge team, for example. The whole planting goes into that forest’s report, and its progress stays the same.
move:
  first: Add to a forest
  title: Move to another forest
  hint: Its trees and its money will count there, with its renewals if it is monthly. Its price and project stay.
  saleHint: Only the money of the sale moves. Its codes still belong to the forest that they were made for.
widget:
  language: Language of the widget
  title: Widget for another site
  intro: Whoever pastes this line into their site’s HTML shows the forest’s progress and a button to give.
  line: Line to paste
  copy: Copy the line
  copied: Line copied
  failed: It could not be copied. Select the line and copy it by hand.
audit:
  newFile: a new file
