failures:
  price_changed: The prices have changed since you opened this page, and we have charged you nothing. Reload it to see them.
  gift_code_cancelled: That gift code was cancelled. Ask whoever gave it to you for another.
  already_requested: This donation already has a request, and we have not changed it. To see or correct it, use the link in the e-mail that we sent you about your tax receipt request.
# By what is counted, and then by whose: one connection, all visitors, one e-mail or donation, or the whole site.
limits:
  unpaid-checkouts:
    address: Your connection has left {{limit, number}} payments unfinished in an hour, which is the limit. Try again later, or from another network such as your mobile data.
    shared: All visitors together have left {{limit, number}} payments unfinished in an hour, which is the limit. Try again in a few minutes.
    subject: This e-mail address has left {{limit, number}} payments unfinished in an hour, which is the limit. If you have a voucher, you can still pay it. If not, try again later.
  wrong-gift-codes:
    address: Your connection has sent {{limit, number}} wrong codes in an hour, which is the limit. Try your code later or from another network, or choose another way to pay.
    site: The whole site has received {{limit, number}} wrong codes in an hour, which is the limit. Try your code later, or choose another way to pay.
  gifts-links:
    address: We send up to {{limit, number}} links an hour from one connection. Try again later.
    shared: We send up to {{limit, number}} links an hour for all visitors together. Try again later.
  gifts-links-to-mailbox:
    subject: We send up to {{limit, number}} links an hour to one e-mail address. Look for the last one in your inbox or your spam folder.
  tax-receipts:
    address: We accept up to {{limit, number}} requests for a tax receipt an hour from one connection. Try again later.
    shared: We accept up to {{limit, number}} requests for a tax receipt an hour from all visitors together. Try again later.
    subject: We accept up to {{limit, number}} requests for a tax receipt an hour for one donation. Try again later.
chosenForest:
  open: Your gift will grow this forest
  leave: Give without joining it
  ended: This forest has closed
  without: Your gift still plants trees, but does not count for it.
  unknown: We could not find the forest in your link. Your gift still plants trees, but does not count for it.
  loading: Looking for the forest in your link…
  failed: We could not load the forest in your link. If it is still open, your gift will count for it.
