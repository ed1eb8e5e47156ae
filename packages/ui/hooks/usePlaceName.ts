import type { InCountry } from '@arbolitos/domain/content/country.ts';
import type { Project } from '@arbolitos/domain/content/project.ts';
import { useCountryName } from './useCountryName.ts';

/** "Tangancicuaro, Michoacán, México", or without the town where there is none. */
export function usePlaceName(place: Pick<Project, 'town' | 'state'> & InCountry): string {
  const nameOf = useCountryName('short');
  return [place.town, place.state, nameOf(place)].filter(Boolean).join(', ');
}
