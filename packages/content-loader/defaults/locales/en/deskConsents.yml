title: Updates list
intro: The people who confirmed by e-mail that they want the organisation’s updates. Before each mailing, download this list and replace the one in your mailing service with it, so that nobody who left stays there. This is not the news of each donor’s trees.
empty: Nobody has confirmed yet.
sources:
  donation: A gift
  message: A message
withdraw: Take off the list
withdrawQuestion: '{{email}} will leave the list. Only that person can join it again.'
withdrawn: Taken off the list
