import type { Country, InCountry } from './country.ts';
import type { Picture } from './picture.ts';

export const OBJECTIVE_CODES = [
  'RE',
  'CS',
  'CB',
  'MCC',
  'RT',
  'RA',
  'SA',
  'ECA',
  'FC',
  'PA',
  'CC',
  'TE',
] as const;
export type ObjectiveCode = (typeof OBJECTIVE_CODES)[number];

/** What a card needs. */
export interface ProjectSummary extends InCountry {
  slug: string;
  name: string;
  state: string;
  picture: Picture;
}

export interface Species {
  name: string;
  scientificName: string;
}

/** A map already projected: SVG paths and a point inside `0 0 width height`. */
export interface OutlineMap {
  width: number;
  height: number;
  country: string;
  borders: string;
  state: string;
  pin: { x: number; y: number };
}

export interface Project extends ProjectSummary {
  town?: string;
  objectives: ObjectiveCode[];
  title: string;
  subtitle: string;
  description: string[];
  climate: string;
  /** When it plants, from 1 to 12. */
  plantingMonths?: number[];
  altitude: string;
  flora: Species[];
  fauna: Species[];
  community: { paragraphs: string[]; picture?: Picture };
  /** The village, town or reserve, not the planting plot. */
  location: { latitude: number; longitude: number; description: string; map: OutlineMap };
  work: { paragraphs: string[]; gallery: Picture[] };
}

/** All of them when no country is given. */
export function inCountry(projects: ProjectSummary[], country?: Country): ProjectSummary[] {
  return projects.filter((project) => !country || project.country === country);
}

export function projectSummary(project: ProjectSummary): ProjectSummary {
  const { slug, name, state, country, countryLabel, picture } = project;
  return { slug, name, state, country, ...(countryLabel && { countryLabel }), picture };
}
