invitation:
  subject: You are invited to the {{name}} team
  heading: Join the team
  intro: You are invited to the staff desk of {{name}}.
  roles:
    admin: There you can run all of the work, and decide who else gets in.
    office: There you can look after gifts, plantings, messages and publications.
    field: There you can record the trees that you plant and visit, from your phone and even with no signal.
  button: Choose my password
  expires:
    one: The link works once and expires in a day.
    other: The link works once and expires in {{count}} days.
  notYou: Do not share it. If you were not expecting this invitation, ignore this e-mail.
reset:
  subject: Choose a new password for {{name}}
  heading: Choose a new password
  intro: We received a request to change your password for the staff desk of {{name}}.
  button: Choose my password
  expires:
    one: The link works once and expires in an hour.
    other: The link works once and expires in {{count}} hours.
  notYou: Do not share it. If you did not ask for it, ignore this e-mail and your password will stay the same.
