import { wordKeyOf, type CountryLabel, type InCountry } from '@arbolitos/domain/content/country.ts';
import { useTranslation } from 'react-i18next';

/** Gives the name that a project brings for its country, or else the one in the interface words. */
export function useCountryName(length: 'short' | 'long' = 'long'): (place: InCountry) => string {
  const { t } = useTranslation('projects');
  return ({ country, countryLabel }) => {
    const { name, shortName }: CountryLabel = countryLabel ?? {};
    const key = wordKeyOf(country);
    return length === 'short'
      ? (shortName ?? name ?? (key ? t(`countryShort.${key}`) : country))
      : (name ?? (key ? t(`country.${key}`) : country));
  };
}
