title: Donors
intro: Each donor appears once. They are known by their e-mail or, if they have none, by their name.
empty: There are no donors yet.
open: See the donor
openPayer: See who paid it
planted: Planted
waiting: To be planted
apart: What was paid with codes and other income are no part of what they gave in all. A code counts for whoever bought it.
knownBy:
  name: There is no e-mail, so this page gathers the donations without one that bear this name. If they are from different people, correct the name or add the e-mail on each donation.
  gift: This donation does not say who made it, so it is gathered with no other.
personalData: Download or erase their data
state:
  running: Monthly, running
  failing: Monthly, failing
  ended: Stopped giving monthly
parts:
  label: The donor’s history
  gifts: Donations
  trees: Trees
  mail: Mail
  tax: Tax receipts
mail:
  empty: No e-mail has been sent to them.
  pending: To be sent
  sent: Sent
  failed: Not sent
  bounced: Bounced
tax:
  standing: Each monthly charge asks for its tax receipt with these details
  change: Change or remove these details
  request: Tax receipt for their last payment
  empty: They have not asked for a tax receipt.
monthly:
  title: Monthly donors
  gift: Monthly gift
  totals: Totals of the monthly donors
  aMonth: a month
  unknownDay: Not known
  empty: There is nobody in this list.
  lists:
    running: Running
    failing: Failing
    lapsed: Lapsed
  names:
    running: Running monthly donors
    failing: Failing monthly donors
    lapsed: Lapsed monthly donors
  meaning:
    running: Their monthly gift is active, and its last charge came on time.
    failing: Their monthly gift has not ended, but a charge failed, PayPal suspended it, or the month’s payment has not come.
    lapsed: Their monthly gift has ended, and they have no other. The total is what they used to give a month.
