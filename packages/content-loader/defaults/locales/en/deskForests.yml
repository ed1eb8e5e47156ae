kinds:
  campaign: Campaign
  company: Company
  personal: Personal
picker:
  none: None
  search: Not on the list? Search for it by name
  found_one: There is 1 forest in the list above. Choose it there.
  found_other: There are {{count}} forests in the list above. Choose one there.
  noMatch: No forest matches.
