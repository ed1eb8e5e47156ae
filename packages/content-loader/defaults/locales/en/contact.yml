limitedShared: We accept up to {{max, number}} messages an hour from all visitors together. Try again later, or write to us by e-mail.
company:
  title: Bring your company
  intro: Your message will reach us as a company’s. Tell us which one, and what you would like to do.
updates:
  label: I would like updates by e-mail (optional)
  hint: Campaigns and events. We will ask you to confirm, and you can leave at any time.
  purpose: We use your details to answer you, and your e-mail for the updates too.
