import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import type { ScreenProps } from '../sections/layout/PageLayout/PageLayout.tsx';

/** The content of each page that a donor sees after giving. */
export interface DonorScreenContent extends ScreenProps {
  /** The page's title, subtitle and picture. */
  intro: PageIntro;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
}
