code:
  label: Your gift code
  plants:
    one: It plants one tree
    other: It plants {{count}} trees
  button:
    one: Plant my tree
    other: Plant my trees
  expires: You can use it until {{date}}.
  byHand: If the button does not open, type the code when you pay at {{address}}.
  private: Anyone who has the code can use it, so do not post it.
mailed:
  subject:
    one: You have been given a tree to plant
    other: You have been given {{count}} trees to plant
  heading:
    one: A tree is waiting for you
    other: '{{count}} trees are waiting for you'
  greeting: Hello, {{name}}.
  greetingToAnyone: Hello.
  intro: Use this code on the site of {{organization}} and we will plant in your name, at no cost to you.
  project: The place will be {{project}}.
  forest: What you plant counts towards the forest “{{forest}}”.
  seeForest: See how the forest is growing
  why: Whoever gave you this present gave us your e-mail address. We use it only to deliver the code.
