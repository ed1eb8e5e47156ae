import type { PageIntro } from './page.ts';

export interface ImpactPage {
  intro: PageIntro;
  /** How each figure is counted. */
  method: { title: string; intro: string; terms: { name: string; text: string }[] };
}
