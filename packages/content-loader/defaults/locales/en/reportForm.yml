title: Impact report
intro: A PDF with this forest’s trees, their places, photos and survival, and how we counted each figure.
period: Period
spans:
  all: Everything to date
  thisYear: This year
  lastYear: Last year
  days: Other dates
from: First day
to: Last day
language: Report language
languages:
  es: Spanish
  en: English
download: Download the report
problems:
  notADay: Check this date. The year has four digits.
  notBegun: That day has not come yet. Choose today or an earlier day.
  backwards: The last day cannot be before the first.
desk:
  help: This PDF is public, and a company’s page offers it to anyone. It names no donors and no amounts.
  unavailable: A hidden or unconfirmed forest has no report.
