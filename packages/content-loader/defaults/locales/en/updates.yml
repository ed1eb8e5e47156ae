title: Our updates
asked: Would you like our updates by e-mail?
askedDetail: We will tell you about campaigns, events and projects. You are not on the list until you confirm here.
confirm: Yes, send me updates
confirmed: You are on the list for updates.
confirmedDetail: You can leave whenever you like, through this same link.
withdraw: Leave the list
withdrawn: You are no longer on the list for updates.
withdrawnDetail: A mailing that was already prepared may still reach you.
rejoin: Join the list again
apart: Your receipts and the news of your own trees do not depend on this list.
badLink: This link is incomplete or has expired, so we changed nothing. Open it again from the e-mail, or write to us.
contact: Write to us
failed: We got no answer. Check your connection and try again.
mail:
  subject: Confirm that you want updates from {{name}}
  heading: Shall we send you our updates?
  intro: You ticked the box to hear by e-mail about the campaigns, events and projects of {{name}}. All that is left is to confirm it.
  button: Go and confirm
  keep: 'Keep this e-mail: the same link lets you leave the list.'
  notYou: If you did not ask for this, do nothing. You will not be on the list, and the link will expire in {{days}} days.
