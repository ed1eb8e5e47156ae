# The e-mails about a tree after its planting. "one" and "other" are the singular and the plural.

foundDead: found dead on {{date}}
keeps:
  one: It keeps its name, its ID and its whole story.
  other: They keep their names, their IDs and their whole stories.

died:
  subject:
    one: Your tree did not survive, and we will replace it
    other: '{{count}} of your trees did not survive, and we will replace them'
  heading:
    one: We will plant it again
    other: We will plant them again
  intro:
    one: 'We went to visit your tree and found that it had died. We are very sorry. Not every tree gets through its first years, and we would rather tell you plainly:'
    other: 'We went to visit your trees and found that {{count}} had died. We are very sorry. Not every tree gets through its first years, and we would rather tell you plainly:'
  next:
    one: It is back in the queue to be planted, at no cost to you. We will write when its replacement is in the ground.
    other: They are back in the queue to be planted, at no cost to you. We will write when their replacements are in the ground.

replanted:
  subject:
    one: We replaced your tree in {{project}}
    other: We replaced {{count}} of your trees in {{project}}
  heading:
    one: Your tree begins again
    other: Your trees begin again
  untold:
    one: On our visit we found that one of your trees had died. We are very sorry.
    other: On our visit we found that {{count}} of your trees had died. We are very sorry.
  intro:
    one: We planted a new one in place of the one that died, at no cost to you.
    other: We planted {{count}} new ones in place of those that died, at no cost to you.
  replaces: replaces the one found dead on {{date}}

withdrawn:
  subject: We were wrong about your tree
  heading: It was our mistake
  intro: 'We wrote that your tree had died, but that record was wrong and we have withdrawn it. We are sorry for the scare. Its page is up to date again:'

corrected:
  subject:
    one: We corrected the details of your tree
    other: We corrected the details of {{count}} of your trees
  heading: A correction
  intro: 'There was a mistake in what we told you about the planting. These are the right details:'

news:
  subject:
    one: How your tree is doing
    other: How your {{count}} trees are doing
  heading: News from the field
  seen:
    one: 'We visited this tree of yours and found it alive:'
    other: 'We visited these trees of yours and found them alive:'
  height: '{{height}} cm'
  plantings: 'We do not visit every tree, but we do count how each planting is doing:'
  planting:
    one: '{{project}}, where we planted {{count}} tree of yours on {{date}}'
    other: '{{project}}, where we planted {{count}} of your trees on {{date}}'
  survival: '{{alive}} alive of {{lookedAt}} looked at on {{date}}'
  diedBefore:
    one: and {{count}} more known to have died
    other: and {{count}} more known to have died
  notCounted: not yet counted
  waiting:
    one: '{{count}} of your trees is waiting to be planted.'
    other: '{{count}} of your trees are waiting to be planted.'
  awaitingReplacement:
    one: '{{count}} of your trees is waiting for its replacement.'
    other: '{{count}} of your trees are waiting for their replacements.'
  button: See all my trees
  why: We send this news once every three months at most. If you stop it, you still get your receipts and the notices of plantings and replacements.
  stop: Stop this news
