import type { RouteKey } from '../routes.ts';
import type { Heading } from './home.ts';
import type { PageIntro } from './page.ts';

export interface LinksPage {
  intro: PageIntro;
  signpost: { title: string; signs: { page: RouteKey; slug?: string; label: string }[] };
  resources: Heading;
}
