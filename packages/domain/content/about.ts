import type { Country } from './country.ts';
import type { Heading } from './home.ts';
import type { Picture } from './picture.ts';

export interface TimelineEvent {
  year: number;
  title: string;
  description: string;
}

export interface Value {
  /** The path of an image, starting with "/", or an emoji. */
  icon: string;
  title: string;
  description: string;
}

export interface MapPoint {
  x: number;
  y: number;
}

/** Our part of the world, already projected: SVG paths and points inside `0 0 width height`. */
export interface RegionMap {
  width: number;
  height: number;
  /** All the land in view, which gives the countries their place. */
  land: string;
  /** The land may reach the left edge, and fades out there as it does at the other three. */
  fadesWest?: boolean;
  countries: { country: Country; outline: string; projects: MapPoint[] }[];
}

export interface CountryNote {
  country: Country;
  name: string;
  /** May be empty. */
  description: string;
}

export interface AboutPage {
  hero: { title: string; text: string; picture: Picture };
  history: Heading & { events: TimelineEvent[] };
  vision: {
    title: string;
    statement: string;
    paragraphs: string[];
    picture: Picture;
    video?: { youtubeId: string; title: string };
  };
  values: Heading & { items: Value[] };
  partners: Heading;
  team: { title: string; text: string; button: string; picture: Picture };
  presence: Heading & { countries: CountryNote[]; map: RegionMap; button: string };
}
