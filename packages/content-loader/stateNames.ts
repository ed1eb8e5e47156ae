import type { Country } from '@arbolitos/domain/content/country.ts';
import type { Localized } from '@arbolitos/domain/language.ts';

/** The names that the source has out of date, or in one language only. */
const NAMES: Partial<Record<Country, Record<string, [es: string, en?: string]>>> = {
  MÉXICO: {
    'Distrito Federal': ['Ciudad de México', 'Mexico City'],
    México: ['Estado de México', 'State of Mexico'],
  },
  COLOMBIA: { Bogota: ['Bogotá', 'Bogotá'] },
  GUATEMALA: { Quezaltenango: ['Quetzaltenango', 'Quetzaltenango'] },
  'ESTADOS UNIDOS': {
    'District of Columbia': ['Distrito de Columbia'],
    Louisiana: ['Luisiana'],
    Mississippi: ['Misisipi'],
    Missouri: ['Misuri'],
    'New Hampshire': ['Nuevo Hampshire'],
    'New Jersey': ['Nueva Jersey'],
    'New Mexico': ['Nuevo México'],
    'New York': ['Nueva York'],
    'North Carolina': ['Carolina del Norte'],
    'North Dakota': ['Dakota del Norte'],
    Oregon: ['Oregón'],
    Pennsylvania: ['Pensilvania'],
    'South Carolina': ['Carolina del Sur'],
    'South Dakota': ['Dakota del Sur'],
    'West Virginia': ['Virginia Occidental'],
    Hawaii: ['Hawái'],
  },
};

export function stateName(country: Country, inSource: string): Localized<string> {
  const [es = inSource, en = inSource] = NAMES[country]?.[inSource] ?? [];
  return { es, en };
}
