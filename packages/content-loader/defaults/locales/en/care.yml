title: After planting
seeAll: See the whole list
notOffered: This site keeps no records of the care of trees.
openPhoto: Photo of {{day}}. It opens at full size.
wasHeld: It was saved, but does not count yet. It waits for a decision under “Records to decide”.
condition:
  alive: Alive
  dead: Dead
  not_found: Not found
due:
  title: Visits that are due
  intro: Each planting is visited after {{months}} months. It leaves this list when you record a count, or visits to ten of its trees.
  none: No visit is due
  age_one: 1-month visit
  age_other: '{{count}}-month visit'
  since: '{{age}}, due since {{day}}'
replace:
  title: Trees to replace
  intro: A tree that died is replaced at no cost, and keeps its ID, its name and its history.
  none: No tree to replace
  untold: To announce
  noneUntold: There is no death to announce.
  queued: Waiting for a new seedling
  noneQueued: No tree is waiting for a new seedling.
  isQueued: To replace
  noEmail: Its donor has no e-mail address.
  deadSince: Found dead on {{day}}
  stillHidden: Its page does not show the death until you announce it.
  send: Announce and queue it
  sendAll: Announce all {{count}} trees
  sendOldest: Announce the oldest {{count}}
  queueOnly: Queue it again
  queueAll: Queue all {{count}} trees
  willMail_one: Its donor will get an e-mail saying that the tree died and that we will plant another at no cost.
  willMail_other: Each donor will get one e-mail, saying which of their trees died and that we will plant others at no cost.
  willNotMail_one: Nobody will be told of 1 tree, because its donor has no e-mail address.
  willNotMail_other: Nobody will be told of {{count}} trees, because their donors have no e-mail address.
  willQueue_one: The tree will join the queue again, and its page will show that it died.
  willQueue_other: The {{count}} trees will join the queue again, and their pages will show that they died.
  done_one: 1 tree is in the queue again.
  done_other: '{{count}} trees are in the queue again.'
  ofPlanting: To replace in this planting
  isReserved: Reserved for replacing
  untoldSince: To announce. Found dead on {{day}}.
  queuedSince: In the queue. Found dead on {{day}}.
  mailed_one: The e-mail to its donor is on its way.
  mailed_other: The e-mails are on their way.
  alreadyDone: Someone had already done this, so nothing was sent.
  howToPlant: They are first in the queue. The next planting that you record or reserve takes them, if it is in the project that their donor chose or the donor chose none.
  isWaiting: It died, and waits for a new seedling. It is first in the queue for the next planting.
held:
  title: Records to decide
  intro: These came from the field and do not match what was already recorded. Nothing is lost, but they do not count until someone decides.
  none: No record to decide
  undecided: To decide
  decided: Already decided
  kind:
    plant: Planted tree
    visit: Visit
    count: Count
  reason:
    already_planted: Someone else had already recorded this tree as planted.
    visits_disagree: Two people visited it on the same day and found different things.
    tree_voided: Its gift was refunded or voided before this record arrived.
    batch_changed: The batch changed, or was no longer given to the person who recorded this.
    tree_changed: Its planting was undone, or the tree was replaced, before this record arrived.
  sent: What arrived
  standing: What was there
  blank: Not given
  apart: The two positions are {{metres}} m apart.
  question: What shall we do with what arrived?
  again: Decide again
  save: Save the decision
  choice:
    use: Use it
    as_visit: Keep it as a visit
    without_donor: Count it as a tree with no donor
    set_aside: Set it aside
  meaning:
    use: It counts like any other record.
    useInstead: It counts in place of what was there.
    as_visit: What was there stays, and this is added as a visit that found the tree alive.
    without_donor: It is one more seedling. It counts for its planting, and for no donor.
    set_aside: It does not count. It is kept with its photo, and you can decide again.
  outcome:
    use: Used
    as_visit: Kept as a visit
    without_donor: Counted with no donor
    set_aside: Set aside
survival:
  none: Not yet counted
  short_one: '{{percent}}%, with 1 looked at on {{day}}'
  short_other: '{{percent}}%, with {{count}} looked at on {{day}}'
counts:
  isWithdrawn: Withdrawn
  title: Counts
  result: '{{alive}} of {{lookedAt}} alive'
  add: Record a count
  lookedAtHint: You need not look at them all. Leave out those that are in the queue again or have been replaced, and their replacements.
  photosHint: Up to {{max}}, of the place. They will be shown on the site.
  tooManyAlive: They cannot be more than those looked at
  save: Save the count
  saved: Count saved
  withdraw: Withdraw the count
  withdrawn: Count withdrawn
  restore: Restore the count
  restored: Count restored
visits:
  title: Visits
  ofTrees: Visits to its trees
  none: There are no visits yet.
  isWithdrawn: 'Withdrawn: {{found}}'
  earlierSeedling: It was to an earlier seedling.
  add: Record a visit
  photoHint: It will be shown on the tree's page.
  save: Save the visit
  saved: Visit saved
  withdraw: Withdraw the visit
  withdrawDeathQuestion: This visit will no longer count. If it put the tree in the queue again, the tree leaves the queue, and if its donor was told, they get an e-mail that puts it right.
  withdrawn: Visit withdrawn
  restore: Restore the visit
  restored: Visit restored
seedlings:
  title: Earlier seedlings
  nth: Seedling {{number}}
  toPlanting: Go to that planting
undoTree:
  label: Undo this tree's planting
  question: Its date, species, position and photo will be deleted, and it will be left to plant again. The other trees of its planting do not change.
  done: This tree's planting was undone.
crew:
  title: In the field
  question: Who takes this batch?
  hint: They will see each tree's ID and name, and nothing of its donors.
  nobody: Nobody has the field role yet. An admin can invite someone under More.
  given: '{{email}} now has this batch'
  taken: '{{email}} no longer has this batch'
  open: Open in the field
  sheet: Download the sheet for visits
  sheetName: Visits of planting {{number}}
  uploadSheet: Upload a sheet of visits
planting:
  imported: From the history
  countHint: All that you planted. Replacements are taken first, then the trees that have waited longest. Any that are left over have no donor.
  someWaiting_one: Only 1 tree is waiting for a place in {{project}}.
  someWaiting_other: Only {{count}} trees are waiting for a place in {{project}}.
  noneWaiting: No tree is waiting for a place in {{project}}.
  willBeExtra_one: 1 tree will be recorded with no donor. It counts for the project, and is never given to a donor.
  willBeExtra_other: '{{count}} trees will be recorded with no donor. They count for the project, and are never given to a donor.'
  recordedWithExtra: 'Trees recorded: {{given}} with a donor and {{extra}} with none'
  recordedFewer: '{{given}} of {{wanted}} were recorded, because no more were waiting. Add the rest, with no donor, under “Correct or undo”.'
  extraHint: They count for the project, and are never given to a donor.
  notifyIntro: Once you have told them, you can still correct this planting, but not undo it.
  notifyQuestion_one: 1 e-mail will be sent. After that, this planting cannot be undone.
  notifyQuestion_other: '{{count}} e-mails will be sent, one for each donor. After that, this planting cannot be undone.'
  replacements_one: 1 of these trees replaces one that died, and its e-mail explains that.
  replacements_other: '{{count}} of these trees replace others that died, and their e-mails explain that.'
  close: Close the planting
  toClose: To close
  isClosed: Closed
  nobodyToTell: Nobody to tell
  closeIntro: It has no donor with an e-mail address. Close it, so that it no longer waits.
  closeQuestion: No e-mail will be sent. After that, you can correct it but not undo it.
  closed: Planting closed
  seeDead: See the trees to replace
correction:
  title: Correct this planting
  hint: What you change applies to all its trees, and is written in the activity log.
  toldHint_one: 1 donor was told the earlier details.
  toldHint_other: '{{count}} donors were told the earlier details.'
  toldMeanwhile: Nothing was saved, because someone sent the e-mails while you had this open. Reload the page to correct it and to choose whether to tell the donors again.
  cannotUndo: Someone has sent the e-mails, so it cannot be undone. Reload the page to correct it.
  silently: No, only correct it
  tell: Yes, send an e-mail
  mailed_one: Saved. 1 e-mail is on its way.
  mailed_other: Saved. {{count}} e-mails are on their way.
  notMailed: Saved. No e-mail was sent.
typed:
  positionHint: Type a latitude and a longitude, such as 19.8102, -102.2915, or paste a link from a map. The public sees them rounded.
  invalid_position: Type a latitude and a longitude, such as 19.8102, -102.2915
  link_without_position: That link holds no coordinates. Open it, and copy its whole address or the coordinates
  far_from_project: That is over {{km}} km from the project. Check the minus sign, and that the latitude comes first
  invalid_height: Type a height, such as 45 or 1.2 m
  unclear_height: Add its unit, as in 1.2 m or 120 cm
