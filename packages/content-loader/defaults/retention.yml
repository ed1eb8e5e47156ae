# How long personal data is kept. Once a period is over, the data is deleted and cannot be brought back.
# Write a number and "days", "months" or "years": at least 30 days, and at most 10 years.
# The privacy notice quotes these periods, so change privacyNoticeVersion in organization.yml along with them.

# What someone typed for a donation that they never paid. Paid gifts are always kept.
unpaidCheckouts: 90 days

# The text of an e-mail that the site has sent, or could not deliver.
sentMail: 90 days

# A message from the contact form, answered or not.
messages: 2 years
