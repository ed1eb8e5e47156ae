name:
  in: A tree in {{project}}
  for: A tree for {{project}}
  bare: A little tree
hero:
  seenAlive: Seen alive on {{day}}
  toReplace: It died, and we will plant another
  givenBy: Given by {{name}}
  photoOf: Photo from {{day}}
  drawing: An illustration, not its photo
share:
  button: Share
  message: 'Look at this tree: {{name}}'
  failed: It could not be shared. Copy the link and send that.
status:
  eyebrow: How it is doing
  waiting:
    title: It is waiting its turn to take root
    text: It has not been planted yet. Once it is in the ground, its species, date and place will show here.
  planted:
    title: It is in the ground
    since: We planted it on {{day}}.
    text: It has had no visit of its own yet, because we mostly count trees by planting and not one by one.
  alive:
    title: It was alive at its last visit
    text: We went to see it on {{day}}.
  not_found:
    title: We did not find it on the last visit
    text: We looked for it on {{day}}. We do not know whether it is alive, since grass can hide a small tree and tags get lost.
  in_review:
    title: We are reviewing its last visit
    text: Our team is confirming what it found. As soon as that is done, we will say so here.
  awaiting_replacement:
    title: This tree died, and we will plant another
    text: We are very sorry. The first years are the hardest for a tree. The new one costs nothing, and will keep its ID, its name and this story.
  dead:
    title: This tree died
    text: We are very sorry. The first years are the hardest for a tree. Its story stays here.
  replacement: It is a new seedling, planted to replace the one that died.
  planting: How its planting is doing
growth:
  title: How it has grown
  grown: It has grown {{height}} since {{day}}.
  measured: It was {{height}} tall on {{day}}.
season:
  title: Its season
  text: In {{project}} we usually plant {{months}}.
  stretch: from {{first}} to {{last}}
  month: in {{first}}
  and: and
timeline:
  title: Its story
  intro: All that we have recorded, since the day it was given.
  gift: It all began with a gift
  planted: It went into the ground
  replanted: We planted a new one to replace it
  alive: We visited, and it was alive
  not_found: We looked, and did not find it
  dead: We found that it had died
  next: What comes next
  toPlant: Planting it
  toReplace: Planting a new one
  height: 'Height:'
  gain: grew {{height}}
  photoAlt: Photo from {{day}}
place:
  title: Where it stands
  titleWaiting: Where we will plant it
  titleDead: Where it stood
  unnamed: Its place on the map
  map: Map of the tree’s place
  tree: The point is this tree’s own, taken in the field and rounded.
  planting: The point is the center of its planting, rounded. This tree has no point of its own.
  project: We have no point for this tree or its planting, so the map marks only its project.
  waiting: The map marks only its project. Its spot is chosen when it is planted.
  link: See the project
species:
  eyebrow: Its species
invitation:
  title: Plant one beside it
  titleElsewhere: Plant a tree of your own
  text: Yours will go to the same project, {{project}}, and have a page like this one.
  textElsewhere: Yours will have its own ID and a page like this one.
  button: Plant in {{project}}
