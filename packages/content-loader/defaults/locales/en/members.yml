title: Members
intro: Who can use the desk, and what they may do.
you: You
cancel: Cancel
acceptedMeanwhile: This person has accepted the invitation. Reload the page to change their role or remove them.
roles:
  admin: Everything, including members, personal data and the audit log.
  office: Gifts, plantings, messages and publications.
  field: Plant, photograph, visit and count the batches given to them. They see no donor and no money.
status:
  active: Member
  invited: Invitation pending
  undelivered: E-mail not delivered
  expired: Invitation expired
undeliveredHint: If the address is mistyped, withdraw this invitation and make another.
lastAdminHint: This is the only admin. To change their role or remove them, give that role to someone else first.
invite:
  open: Invite someone
  hint: They get a link to choose their password. It works once and lasts seven days.
  submit: Send invitation
  done: The invitation is on its way to {{email}}
  limited: Several invitations have already gone to that address. Wait an hour to send another.
resend:
  action: Send again
  done: A new link is on its way. The earlier one no longer works.
withdraw:
  action: Withdraw invitation
  done: Invitation withdrawn. Its link no longer works.
role:
  open: Change role
  submit: Save role
  ownHint: If you stop being an admin, you will no longer see this page or be able to take the role back.
  done: '{{email}} now has the role {{role}}'
remove:
  action: Remove
  question: '{{email}} will lose access right now. All that they recorded is kept. If they work in the field, first ask them to send whatever is waiting on their phone.'
  ownQuestion: You will lose your access right now, and can only come back with an invitation. All that you recorded is kept.
  done: '{{email}} no longer has access'
forgot:
  open: I forgot my password
  title: Get back in
  intro: Enter your e-mail address, and we will send you a link to choose a new password.
  submit: Send link
  sent: If {{email}} belongs to a member, the link is on its way. It works once and lasts an hour. If you do not see it, look in your spam folder.
  limited: Too many links have been asked for. Use one that has already arrived, or try again in an hour.
  back: Go back
link:
  invitationTitle: Welcome
  invitationIntro: You are invited to the team. Choose a password to get in.
  resetTitle: Choose a new password
  resetIntro: Saving it signs you out on your other devices.
  replacesLogin: '{{email}} is signed in on this device, and will be signed out if you go on.'
  passwordHint: At least {{min}} characters. A phrase of several words works well.
  tooLong: It is too long. Shorten it a little.
  submit: Save and sign in
  expiredTitle: This link no longer works
  expiredHelp: It was used, expired, or was replaced by a newer one. If you are a member already, sign in with your password or ask for another link. If it was an invitation, ask to have it sent again.
  notNow: Not now
  leave: Go to the desk
