title: Field
intro: Download a planting before you leave, and work all day with no signal.
batchTitle: Planting {{number}}
notice:
  waiting_one: 1 record to send.
  waiting_other: '{{count}} records to send.'
  sending_one: Sending 1 record…
  sending_other: Sending {{count}} records…
  refused_one: 1 record was refused.
  refused_other: '{{count}} records were refused.'
  held_one: 1 record arrived and was passed to the office.
  held_other: '{{count}} records arrived and were passed to the office.'
  foreign_one: 1 record of another person waits for them to sign in on this phone.
  foreign_other: '{{count}} records of other people wait for them to sign in on this phone.'
  kept: Sending goes on by itself when there is a signal and the desk is open.
  serverFailed: The server failed to take some of them. Nothing is lost, and the desk keeps trying while it is open.
  notKept: The phone could not store everything. Do not close or reload the page until it is sent, and free some space if you can.
  see: See the queue
batches:
  history: See what you recorded on this phone
  open: Open planting {{number}}
  onPhone: On this phone
  onServer: To download
  search: Number or project
  noSignal: With a signal, you will see the other plantings here.
  noneGiven: There are no more plantings for you. The office gives them out.
  noMatch: No other planting matches that search.
  take: Take offline
  taking: Downloading… {{done}} of {{total}} trees
  update: Update
  remove: Remove
  removeQuestion: It will leave this phone, and you will need a signal to download it again. Your unsent records stay.
  ready: Ready with no signal
  preparing: Preparing…
  notReady: Still needs a signal
  since: Copy of {{when}}
  noShell: The trees are here, but the desk cannot yet open with no signal. Keep this page open.
  prepare: Try again
  notKept: The phone could not store this planting. It works until you close the page.
  gone: This planting is no longer yours. The office will review what you record.
  notOnPhone: This planting is not on the phone. Download it when you have a signal.
  progress: '{{done}} of {{total}} planted'
install:
  title: Put the desk on your home screen
  why: It opens like an app, and the phone takes better care of what you store.
  button: Install
  android: On Android, open the browser's menu and choose “Install app” or “Add to Home screen”.
  iphone: On an iPhone, tap Share in Safari and then “Add to Home Screen”. Sign in and download plantings from that icon, because it shares nothing with Safari.
room:
  unreadable: What is stored on this phone could not be read. Close the desk and open it again. If that does not help, check that the browser may store data.
  low: There is room for about {{photos}} photos. Send what is waiting, or free some space.
  notLasting: The browser may clear what is stored if the phone fills up. Install the desk, and send your work as soon as you have a signal.
batch:
  plant: Plant
  visit: Visit
  count: Count
  trees: Trees
  search: Search by ID or name
  more: Show more ({{count}} left)
  noMatch: No tree of this planting matches.
  empty: This planting has no tagged trees.
  toReplace: 'To replace: {{count}}'
  seenToday: 'Visited today: {{count}}'
  survival: 'Latest count: {{alive}} alive of {{lookedAt}}, on {{day}}'
needs:
  plant: To plant
  replace: To replace
  photo: Needs its photo
  replaced: Replaced
  planted: Planted
  alive: Alive
  not_found: Not found
  refused: Refused
  unsent: to send
conditions:
  alive: Alive
  dead: Dead
  not_found: Not found
kinds:
  plant: Planting
  replace: Replacement
  visit: Visit
  count: Count
work:
  today: Today
  allPlanted: No tree is left to plant.
  allVisited: No tree is left to visit.
  visited: '{{done}} of {{total}} visited'
  back: Back to the planting
  allSent: All sent
  waiting: '{{count}} to send'
  sending: Sending {{count}}…
  refused_one: 1 refused
  refused_other: '{{count}} refused'
  held: '{{count}} to the office'
  change: Change
  details: What are you planting?
  day: Of which day are the visits?
  detailsHint: It carries over to each tree until you change it.
  newDay: It is a new day, so the date is now today. Check the species and the place.
  go: Continue
  cancel: Cancel
  saved: Saved
  savedUnkept: Only on this page
  undo: Undo
  undone: The record of {{tree}} was undone.
  undoneUnsure: The record of {{tree}} has left the phone, but one attempt to send it got no answer. Ask the office to check whether it arrived.
  tooLate: That record has already left the phone. Ask the office to correct it.
tag:
  partial: That is not a whole ID. Choose the tree from the list.
  aim: Point at the tree's tag
  opening: Opening the camera…
  asleep: The camera is resting to save the battery.
  refused: The live camera is not allowed. Photograph the tag, or type its ID.
  missing: The live camera could not be opened. Photograph the tag, or type its ID.
  scan: Scan a tag
  photograph: Photo of the tag
  type: Type or choose
  label: The tree's ID or name
  open: Open
  backToCamera: Back to the camera
  unreadable: That is not the ID of a tree of this planting. Check each character.
  elsewhere: '{{tree}} is not of this planting. Put its tag aside and tell the office.'
  inOther: '{{tree}} is of planting {{number}}, which is on this phone too.'
  goToOther: Go to planting {{number}}
  planted: '{{tree}} was already recorded as planted on {{day}}.'
  unplanted: '{{tree}} is not planted yet.'
  visited: '{{tree}} already has a visit of that day.'
  dead: '{{tree}} was recorded as dead.'
  replaced: '{{tree}} has been replaced. Its new seedling is visited in the planting of replacements.'
  beforePlanting: '{{tree}} was planted on {{day}}, after the date that you chose. Change the date.'
  offer:
    plant: Plant it
    replace: Plant its replacement
    visit: Record a visit
record:
  photoHint: Show the tree and its tag.
  found: How is it?
  chooseCondition: Choose how the tree is.
  height: Height in cm
  badHeight: Write the height in centimetres, such as 45.
  leftOver: You left this record unfinished on another day. It will be dated {{day}}.
  photoOwed: Its donor is waiting for a photo.
  photoLost: The photo could not be read. Take another.
  retake: Retake
  save: Save and go on
  saveWithout: Save with no photo
  close: Cancel this tree
  closeQuestion: Discard the photo and this record?
  closeYes: Yes, discard
  closeNo: No, go on
position:
  good: Position ±{{metres}} m
  unknown: Position taken
  poor: Poor position, ±{{metres}} m. Wait under open sky.
  far: The position is {{kilometres}} km from the project. Omit it if you are not beside the tree.
  searching: Finding the position… You can save without it.
  refused: The position is not allowed. It is saved without one.
  missed: There was no position when the photo was taken. Take another, or save without it.
  off: It is saved with no position.
  omit: Omit
  use: Use
count:
  title: Count planting {{number}}
  intro: Walk the planting, or a part of it, and add each tree that you look at.
  alive: Alive
  lost: Dead or not found
  leaveOut_one: Leave out 1 tree whose death is already on record, and its replacement if it has one.
  leaveOut_other: Leave out {{count}} trees whose deaths are already on record, and their replacements.
  addAlive: One more alive
  addLost: One more dead or not found
  total: '{{alive}} alive of {{lookedAt}} looked at'
  notANumber: Write a whole number.
  nothing: Count at least one tree.
  tooMany: The planting has {{max}} trees to count, and you counted more.
  addPhoto: Photo of the place
  photoAlt: Photo {{number}} of the place
  removePhoto: Remove photo {{number}}
  save: Save the count
  saved: Count saved on this phone
  savedUnkept: The count is only on this page. Do not close it.
  oldDay: This count is dated {{day}}.
queue:
  discarded: Record discarded
  title: Queue
  intro: What you recorded on this phone. It is sent by itself, oldest first.
  empty: There is nothing to send.
  groups:
    refused: Refused
    held: Passed to the office
    foreign: Of other people
    waiting: To send
    sent: Sent
  status:
    waiting: To send
    sending: Sending…
    refused: Refused
    sent: Sent
    held: Passed on
  photos_one: 1 photo
  photos_other: '{{count}} photos'
  behind: It waits for an earlier record of this tree to be sent.
  serverFailed: The server failed to take it. The desk keeps trying, and the other records go on. If this lasts, tell the office.
  beforeEdit: This record had already arrived, without the changes or photos that you added later. Ask the office to make those changes.
  lostPhoto: It was sent without its photo, which was no longer on the phone.
  madeBy: Recorded by {{member}}.
  sendBare: Send with no photo
  sendBareQuestion: The photo will be erased from the phone, and the rest of the record will be sent.
  refusals:
    photo: Its photo could not be read, or the server did not accept it. Try again, or send the record without it.
    forbidden: This planting is no longer yours. Ask the office to give it to you, and try again.
    not_found: The office no longer has that tree or planting. Talk to them before you discard it.
  heldBecause:
    already_planted: Someone else had already recorded this tree as planted.
    visits_disagree: Someone else visited it that day and found something different.
    tree_voided: Its gift was refunded meanwhile.
    batch_changed: The planting changed while you had no signal.
    tree_changed: The tree changed while you had no signal.
  heldSafe: Your record arrived whole, and you need do nothing.
  understood: Understood
  retry: Try again
  retryAll: Try all again
  correct: Correct
  saveCorrection: Save and send
  discard: Discard
  discardQuestion: This record and its photos will be erased from the phone without being sent. This cannot be undone.
  discardUnsure: This record and its photos will be erased from the phone. One attempt to send it got no answer, so the office may have it already.
  adopt: Send them in my name
  adoptQuestion: They will be recorded as yours. Do this only if whoever made them can no longer sign in on this phone.
