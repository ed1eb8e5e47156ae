kinds:
  campaign: Campaign
  company: Company forest
  personal: Personal forest
progress:
  label: Progress towards the goal
  ofGoal_one: of {{count}} tree
  ofGoal_other: of {{count}} trees
standing:
  reached: Goal reached
  daysLeft_one: Last day
  daysLeft_other: '{{count}} days left'
  ended: Closed
featured:
  eyebrow: Current campaign
  open: Join the campaign
  all: See all the forests
