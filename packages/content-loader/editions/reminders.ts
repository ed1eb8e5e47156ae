import { LANGUAGES } from '@arbolitos/domain/language.ts';
import type { ContentFolder } from '../ContentFolder.ts';
import type { FieldPath, Problem } from '../problems.ts';
import { fileOf } from '../words.ts';
import { mentionsYear, textsOf, valueAt } from './inherit.ts';
import { editionFile, loadEditions } from './loadEditions.ts';

/** The words that an edition's pages and e-mails show. */
const NAMESPACES = ['common', 'experiences', 'registration', 'mail'];

/** What may be out of date on the newest edition's pages, and only the organisation can judge. */
export function findEditionReminders(folder: ContentFolder): Problem[] {
  const [newest, ...earlier] = loadEditions({ folder, language: 'es' }).reverse();
  const [previous] = earlier;
  if (!newest || !previous) return [];
  const { edition, landing } = newest;
  const ownFile = editionFile(edition.year);
  const reminders: Problem[] = [];
  const remind = (file: string, path: FieldPath, message: string): number =>
    reminders.push({ ...folder.yaml(file).placeOf(path), message });
  const oldYearIn = (text: unknown): number | undefined =>
    earlier.map((pages) => pages.edition.year).find((year) => mentionsYear(text, year));

  if (!landing.brochure)
    remind(ownFile, ['landing', 'brochure'], 'There is no brochure, so the page offers none.');
  if (edition.place !== previous.edition.place) {
    if (edition.travel.length === 0)
      remind(ownFile, ['edition', 'travel'], 'The place is new, so the page gives no travel times.');
    if (landing.venue.text === previous.landing.venue.text)
      remind(
        ownFile,
        ['landing', 'venue'],
        `The place is new, but the page still says: "${landing.venue.text}"`,
      );
  }

  const wordFiles = NAMESPACES.flatMap((name) => LANGUAGES.map((language) => fileOf(language, name)));
  for (const file of [ownFile, ...wordFiles]) {
    for (const [path, text] of textsOf(folder.yaml(file).data)) {
      const year = oldYearIn(text);
      if (year) remind(file, path, `This text names ${year}, and the edition of ${edition.year} shows it.`);
    }
  }
  const copyright = ['identity', 'copyrightYear'];
  const year = oldYearIn(valueAt(folder.yaml('organization.yml').data, copyright));
  if (year) remind('organization.yml', copyright, `The footer of every page still says ${year}.`);
  return reminders;
}
