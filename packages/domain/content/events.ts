import type { RouteKey } from '../routes.ts';
import type { Enquiry, ExperienceHero, KeyFact, Passage } from './experience.ts';
import type { Picture } from './picture.ts';

/** In the order of the tabs. They stand in the page's address, the same in both languages. */
export const EVENT_KINDS = ['privados', 'publicos'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];
export const DEFAULT_EVENT_KIND: EventKind = 'privados';

export interface EventStep {
  title: string;
  text: string;
  link?: { label: string; page: RouteKey; slug?: string };
}

export interface EventOffer {
  /** The words of its tab. */
  tab: string;
  intro: Passage;
  facts: KeyFact[];
  pictures: Picture[];
  steps: { title: string; items: EventStep[] };
  checklist: { title: string; items: string[] };
  faq: { question: string; answer: string }[];
  enquiry: Enquiry;
}

export interface EventsPage {
  hero: ExperienceHero;
  offers: Record<EventKind, EventOffer>;
}
