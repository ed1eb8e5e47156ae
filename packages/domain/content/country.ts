/**
 * The countries that an app's projects are in, as keys. An app adds its own:
 * `declare module 'arbolitos' { interface Countries { GUATEMALA: true } }`.
 */
export interface Countries {
  MÉXICO: true;
  COLOMBIA: true;
  'ESTADOS UNIDOS': true;
}

/** A country's Spanish name in capitals. */
export type Country = Extract<keyof Countries, string>;

/** How a country is shown, in the page's language. */
export interface CountryLabel {
  /** In the filter. The interface words have those of Mexico, Colombia and the USA. */
  name?: string;
  /** On tabs and cards, where that is not `name`. */
  shortName?: string;
  /** Its position among the tabs. Countries without one follow. */
  order?: number;
}

export interface InCountry {
  country: Country;
  countryLabel?: CountryLabel;
}

/** The countries that the interface words name. Unless told otherwise, they come first, in this order. */
export const COUNTRIES = ['MÉXICO', 'COLOMBIA', 'ESTADOS UNIDOS'] as const;
const WORD_KEYS = ['mexico', 'colombia', 'usa'] as const;

const positionOf = (country: Country): number => COUNTRIES.findIndex((known) => known === country);

export const wordKeyOf = (country: Country): (typeof WORD_KEYS)[number] | undefined =>
  WORD_KEYS[positionOf(country)];

/** A country as it stands in addresses, such as `costa-rica`. */
export const countryKey = (country: Country): string =>
  wordKeyOf(country) ??
  country
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z ]/g, '')
    .replace(/ +/g, '-');

/** The first of `places` in each country, in the countries' order. `chosen` is there even if it has none. */
export function countriesOf(places: readonly InCountry[], chosen?: Country): InCountry[] {
  const all = chosen ? [...places, { country: chosen }] : places;
  const order = ({ countryLabel }: InCountry): number => countryLabel?.order ?? Number.MAX_SAFE_INTEGER;
  const position = ({ country }: InCountry): number =>
    wordKeyOf(country) ? positionOf(country) : COUNTRIES.length;
  return all
    .filter((place) => place === all.find(({ country }) => country === place.country))
    .sort((a, b) => order(a) - order(b) || position(a) - position(b));
}
