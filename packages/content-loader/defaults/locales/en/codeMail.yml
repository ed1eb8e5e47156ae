code:
  label: Your gift code
  plants:
    one: It plants one tree
    other: It plants {{count}} trees
  button:
    one: Plant my tree
    other: Plant my trees
  expires: You can use it until {{date}}.
  byHand: If the button does not open, type the code when you pay at {{address}}.
  private: Anyone who has the code can use it, so do not post it.
