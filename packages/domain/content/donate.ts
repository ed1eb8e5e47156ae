import type { DonationCardId } from '../donations/draft.ts';
import type { PageIntro } from './page.ts';
import type { Picture } from './picture.ts';

export interface DonationCardContent {
  /** Which form and price the card has. */
  id: DonationCardId;
  title: string;
  /** What the donor gets. */
  lines: string[];
  picture?: Picture;
}

export interface DonatePage {
  hero: PageIntro;
  cards: DonationCardContent[];
  journey: { title: string; steps: { title: string; text: string }[] };
  company: { title: string; text: string; button: string; picture: Picture };
}

export type DonorIntros = Record<'thanks' | 'myTrees' | 'gift' | 'myGifts' | 'invoicing', PageIntro>;

/** All that a donor's page needs of a project. */
export interface ProjectName {
  slug: string;
  name: string;
}

/** What the pages about trees and gifts need in order to link to others. */
export interface SiteLinks {
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** Such as `https://example.org`, for the addresses that are shared. The provider's `siteUrl` by default. */
  origin?: string;
}
