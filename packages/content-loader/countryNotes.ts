import type { CountryNote } from '@arbolitos/domain/content/about.ts';
import { countriesOf, wordKeyOf, type InCountry } from '@arbolitos/domain/content/country.ts';
import { ALL_COUNTRIES, usualName } from './countries.ts';
import type { LoadContext } from './defineDocument.ts';
import { fileOf, leavesOf } from './words.ts';

type WrittenNote = Pick<CountryNote, 'country'> & Partial<CountryNote>;

function nameOf({ country, countryLabel }: InCountry, { folder, language }: LoadContext): string {
  if (countryLabel?.name) return countryLabel.name;
  const file = fileOf(language, 'projects');
  const words = folder.has(file) ? leavesOf(folder.yaml(file).data) : [];
  const word = words.find(([path]) => path.join('.') === `country.${wordKeyOf(country)}`)?.[1];
  return typeof word === 'string' ? word : usualName(country, language);
}

/** One note for each country that has a project. Where countries.yml gives no order, the written ones lead. */
export function countryNotes(
  written: WrittenNote[],
  projects: InCountry[],
  context: LoadContext,
): CountryNote[] {
  const order = ({ country, countryLabel }: InCountry): number => {
    const index = written.findIndex((note) => note.country === country);
    return countryLabel?.order ?? ALL_COUNTRIES.length + (index < 0 ? written.length : index);
  };
  return countriesOf(projects)
    .sort((a, b) => order(a) - order(b))
    .map((place) => {
      const note = written.find(({ country }) => country === place.country);
      const name = note?.name ?? nameOf(place, context);
      return { country: place.country, name, description: note?.description ?? '' };
    });
}
