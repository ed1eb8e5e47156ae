import { COUNTRY_KEYS, type Project } from '@arbolitos/domain/content/project.ts';
import { useTranslation } from 'react-i18next';

/** "Tangancicuaro, Michoacán, México", or without the town where there is none. */
export function usePlaceName({ town, state, country }: Pick<Project, 'town' | 'state' | 'country'>): string {
  const { t } = useTranslation('projects');
  return [town, state, t(`countryShort.${COUNTRY_KEYS[country]}`)].filter(Boolean).join(', ');
}
