errors:
  unreadable_answer: 'The server answered, but this page cannot read the answer. Any change that you were making may be saved already: reload the page and check before you repeat it.'
