# The e-mails to the owner of a personal forest. It may be a memorial, so they do not celebrate.
see: See the forest
manage: Manage my forest
keepPrivate: Do not forward this e-mail, because it lets its reader edit or close your forest.
linkLasts: Its link lasts {{days}} days, and you can always ask for another.
confirm:
  subject: Confirm your forest at {{name}}
  heading: Confirm your forest
  intro: We received a request to open a forest at {{name}} with this address. Look it over and confirm it within {{days}} days, and it will be ready to share.
  button: Review and confirm
  notYou: If it was not you, ignore this e-mail. The forest will not be published, and we will delete it and your address in {{days}} days.
link:
  subject:
    one: The link to your forest
    other: The links to your forests
  intro:
    one: Here is the link to share, edit or close your forest.
    other: Here are the links to share, edit or close your forests.
  unconfirmed: An unconfirmed forest
  notYou: If you did not ask for it, ignore this e-mail. Nothing has changed.
firstGift:
  subject: “{{title}}” has received its first gift
  heading: Your forest has begun to grow
  intro: The first gift has reached “{{title}}”, which now has {{trees}} of its goal of {{goal}}.
  next: We will not write about every gift, only about the goal and when we plant its trees.
goal:
  subject: “{{title}}” has reached its goal
  heading: Your forest has reached its goal
  intro:
    one: “{{title}}” now has its tree. Thank you for making it possible.
    other: “{{title}}” has gathered {{count}} trees. Thank you, and thanks to all who joined you.
  stillOpen: The forest is still open. You can leave it so, raise the goal or close it.
planted:
  subject: We have planted trees of “{{title}}”
  heading: Your forest is taking root
  intro:
    one: One tree of “{{title}}” is now in the ground. The forest’s page shows where it grows.
    other: '{{count}} trees of “{{title}}” are now in the ground. The forest’s page shows where they grow.'
  waiting:
    one: One is still to be planted. We will write at most once a month.
    other: '{{count}} are still to be planted. We will write at most once a month.'
