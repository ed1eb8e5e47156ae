import { wordKeyOf, type Country, type CountryLabel } from '@arbolitos/domain/content/country.ts';
import { countryList, usualName } from './countries.ts';
import { defineDocument, type LoadContext } from './defineDocument.ts';

const SOURCE = 'countries.yml';

const listed = defineDocument({
  type: { name: 'CountryLabel', from: 'country.ts' },
  source: SOURCE,
  schema: (f) => {
    const name = f.shared(f.plain).optional();
    return f.object({ countries: countryList({ name, shortName: name }) }).optional();
  },
});

/**
 * Gives each country its names and order: those of countries.yml, or else its usual name.
 * A country that the interface words name gets only what that file says, so that edited words still count.
 */
export function loadCountryLabels(context: LoadContext): (country: Country) => CountryLabel | undefined {
  const entries = (context.folder.has(SOURCE) && listed.load(context)?.countries) || [];
  const labels = new Map(entries.map(({ country, ...names }, order) => [country, { ...names, order }]));
  return (country) => {
    const label = labels.get(country);
    if (wordKeyOf(country)) return label;
    return { ...label, name: label?.name ?? usualName(country, context.language) };
  };
}
