title: News of your trees
stopped: Done. We will send you no more news of your trees.
stillComes: You will still get your receipts, and the notices of plantings and replacements.
resume: Keep the news
wanted: You will get news of your trees again, once every three months at most.
stop: Stop the news
badLink: This link is incomplete or no longer works, so we changed nothing. Open it again from the e-mail, or write to us.
contact: Write to us
failed: We could not save your choice. Check your connection and try again.
