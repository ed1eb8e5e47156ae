title: News for donors
intro: Tell each donor how all their trees are doing, from the latest visits and counts. Nobody gets more than one e-mail in three months.
ready_one: '{{count}} donor has something new.'
ready_other: '{{count}} donors have something new.'
nobody: There is nobody to write to for now. News comes with each visit or count.
tooSoon_one: '{{count}} donor with something new got news less than three months ago, and can get it again on {{date}}.'
tooSoon_other: '{{count}} donors with something new got news less than three months ago. The first of them can get it again on {{date}}.'
stopped_one: '{{count}} donor has asked not to get it.'
stopped_other: '{{count}} donors have asked not to get it.'
lastSent: News was last sent on {{date}}.
untold_one: '{{count}} donor gets none until they have been told of a dead tree or its replacement.'
untold_other: '{{count}} donors get none until they have been told of their dead trees or the replacements.'
toReplace: See the trees to replace
messageHint: A few lines of your own to open the e-mail. Everyone gets them as you write them, whatever their language.
confirm_one: Send the e-mail to {{count}} donor. This cannot be undone.
confirm_other: Send the e-mail to {{count}} donors. This cannot be undone.
inParts: '{{count}} go at a time. Send again for the rest.'
send: Send the news
sent_one: '{{count}} e-mail is queued to go out'
sent_other: '{{count}} e-mails are queued to go out'
noneSent: Nothing was sent, because nobody was waiting for news any more
