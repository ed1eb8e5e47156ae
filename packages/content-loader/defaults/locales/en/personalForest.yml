# Opening a personal forest and looking after it. It may be a memorial, so these words do not celebrate.
title: Your forest
subtitle: Here you confirm it, share it and watch it grow. You need no account or password, only the link that we e-mailed you.
new:
  title: Open your forest
  subtitle: Ask for trees for a birthday, a wedding or in someone’s memory. It takes a minute and needs no account.
  steps:
    confirm:
      title: Confirm it from your e-mail
      text: The same link lets you edit or close it.
    share:
      title: Share it with your people
      text: Each gives as many trees as they like. The money comes straight to us, so you collect nothing.
    plant:
      title: We plant them
      text: We tell you of the first gift, the goal and the planting. We plant them all, whether or not you reach the goal.
  haveOne: I already have a forest
form:
  picture: Choose a picture
  title: Name of the forest
  titleHint: For example, “Ana turns 30” or “In memory of Aurelio”.
  story: A few words (optional)
  storyHint: Say why you are opening it, with no links. You have used {{typed, number}} of {{max, number}} characters.
  quickGoal: How many trees do you want to gather?
  goal: Or type your goal
  goalPrice: Each tree costs {{price}}.
  goalTotal: That is {{total}} among everyone, at {{price}} a tree.
  endsOn: Last day (optional)
  endsOnHint: With no date, it stays open until you close it.
  email: Your e-mail
  emailHint: We send the link to confirm it there. It is not shown on the page.
  purpose: Your forest’s name and words will be public. We use your e-mail only to write to you about it.
  leavesList: Your forest is on our public list. If you change its name or its words, it leaves the list until we review it again. Its link will keep working.
  open: Open my forest
  save: Save changes
  cancel: Cancel
problems:
  title: Give it a name of {{min}} to {{max}} characters
  titleLink: The name cannot hold links or e-mail addresses. If it has none, leave a space after each full stop
  story: Shorten your words to {{max, number}} characters
  storyLink: Your words cannot hold links or e-mail addresses. If they have none, leave a space after each full stop
  goal: Choose a goal of {{min, number}} to {{max, number}} trees
  day: Enter a valid date, or leave it blank
  pastDay: That day has passed. Choose another, or leave it blank
  email: Enter a valid e-mail, such as name@example.org
failures:
  unreachable: We got no answer. Check your connection and try again.
  expired: This link no longer works. Reload the page to ask for another.
  notLoaded: We could not load your forest. Check your connection.
limits:
  address: We take up to {{limit, number}} requests an hour from one connection. Try again later.
  shared: We take up to {{limit, number}} requests an hour from all visitors together. Try again later.
  subject: We send up to {{limit, number}} links an hour to one address. Look for the last one in your inbox or your spam folder.
sent:
  title: Check your e-mail
  to: Your link is on its way to
  next: Open it and confirm your forest. Until then, nobody else can see it.
  late: If it has not come in a few minutes, look in your spam folder.
  mend: Correct my e-mail
link:
  noLink:
    title: Ask for the link to your forest
    text: Enter the address with which you opened it, and we will send you a link to share, edit or close it.
  expired:
    title: This link no longer works
    text: Ask for another with your forest’s address. If you did not confirm it in its first days, it was deleted and you can open a new one.
  send: Send me the link
  purpose: We use your e-mail only to send you the link.
  sent: If that address has a forest, its link is on its way.
  openOne: Open a new forest
unconfirmed:
  title: It only needs confirming
  text: Once you confirm, anyone with its link can see it and give.
confirm:
  goal_one: 'Goal: {{count}} tree.'
  goal_other: 'Goal: {{count}} trees.'
  endsOn: 'Last day: {{day}}.'
  press: Confirm my forest
open:
  title: Your forest is open
  text: Share it with those you would like to invite.
closed:
  title: Your forest is closed
  text: Its page can still be seen and its trees are still planted, but it takes no new gifts.
ended:
  title: Your forest’s last day has passed
  text: Its page can still be seen and its trees are still planted. For it to take more gifts, edit it and change or remove the date.
hidden:
  title: We have hidden this forest
  text: Our team has hidden its page, and it takes no new gifts. The trees that were given are still planted. If you think this is a mistake, write to us.
  contact: Write to us
share:
  see: See the forest’s page
  notThisPage: Do not share the address of this page, because it can edit your forest.
manage:
  title: Settings
  listed: It is on our list of forests.
  unlisted: Only those with its link can find it. It will join our list of forests if our team approves it.
  closing: If you close it, it stops taking gifts. You can open it again later.
  edit: Edit
  editTitle: Edit your forest
  saved: Changes saved
  close: Close the forest
  reopen: Reopen the forest
