import type { Enquiry, ExperienceHero, ExperienceIconName, Passage } from './experience.ts';
import type { Figure } from './organization.ts';
import type { PageSeo } from './page.ts';
import type { Partner } from './partner.ts';
import type { Picture } from './picture.ts';

/** What all of the Lemon Challenge's pages say about it. */
export interface ChallengeEdition {
  name: string;
  /** Links lead to this year's standalone page. Without it, they lead to that of 2025. */
  year?: number;
  tagline: string;
  claim: string;
  /** Drawn for a dark background. */
  logo: Picture;
  /** Year-month-day. */
  date: string;
  place: string;
  /** How far the place is: "50 min", "desde Puebla". */
  travel: Figure[];
  teams: string;
  categories: string;
}

export interface ChallengeRules {
  title: string;
  /** Who wins. */
  intro: string;
  figures: Figure[];
  rounds: { title: string; text: string }[];
}

export interface ChallengeBenefitList {
  title: string;
  items: { icon: ExperienceIconName; title: string; text: string }[];
}

export interface ChallengePage {
  picture: Picture;
  intro: Passage;
  detailsTitle: string;
  benefits: ChallengeBenefitList & { picture: Picture };
  enquiry: Enquiry;
  closing: string;
}

export interface ChallengeLandingPage {
  title: string;
  picture: Picture;
  /** The address of the participants' PDF, or empty while there is none. */
  brochure: string;
  about: Passage;
  benefits: ChallengeBenefitList;
  venue: { title: string; text: string; picture: Picture };
  organizers: { title: string; items: Partner[] };
  call: { title: string; text: string };
  whatsappMessage: string;
}

export interface Challenge {
  edition: ChallengeEdition;
  rules: ChallengeRules;
  page: ChallengePage;
  landing: ChallengeLandingPage;
  register: ExperienceHero;
}

/** An edition in brief, for e-mails, the desk and links between editions. */
export interface EditionSummary extends Pick<ChallengeEdition, 'name' | 'date' | 'place'> {
  year: number;
}

/** All that the site says about one edition. */
export interface EditionPages extends Challenge {
  edition: ChallengeEdition & EditionSummary;
  seo: Record<'lemonChallenge' | 'challengeLanding' | 'register', PageSeo>;
}

/** The oldest first. There is always one. */
export type Editions<Edition> = [Edition, ...Edition[]];
