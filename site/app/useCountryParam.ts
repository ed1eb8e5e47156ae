import { countryKey, type Country, type InCountry } from '@arbolitos/domain/content/country.ts';
import { useQueryParam } from './useQueryParam.ts';

/** The country that the address names, if it has a project. */
export function useCountryParam(
  projects: InCountry[],
): [Country | undefined, (country: Country | undefined) => void] {
  const [key, setKey] = useQueryParam('country');
  return [
    projects.find(({ country }) => countryKey(country) === key)?.country,
    (country) => setKey(country && countryKey(country)),
  ];
}
