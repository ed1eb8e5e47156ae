import { articles } from '@arbolitos/content-loader/generated/articles.ts';
import { care } from '@arbolitos/content-loader/generated/care.ts';
import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { definePage } from '../build/definePage.ts';
import { siteUrl } from '../build/siteUrl.ts';
import type { AdminContent } from '../templates/Admin.tsx';

const everyProject = LANGUAGES.flatMap((language) => projects[language]);

export default definePage<AdminContent>({
  route: 'admin',
  template: 'Admin',
  namespaces: [
    'desk',
    'deskForests',
    'forests',
    'article',
    'field',
    'members',
    'care',
    'news',
    'sources',
    'survival',
    'deskCodes',
    'deskConsents',
    'reportForm',
    'invoicing',
    'books',
    'payouts',
    'donors',
    'cfdiDrop',
  ],
  pages: (language) => [
    {
      unlisted: true,
      props: {
        projects: projects[language].map(({ slug, name, location: { latitude, longitude } }) => ({
          slug,
          name,
          location: { latitude, longitude },
          names: everyProject.filter((project) => project.slug === slug).map((project) => project.name),
        })),
        forestPictures: forestPictures[language],
        siteUrl,
        editions: editions[language].map(({ year, date }) => ({ year, date })),
        visitMonths: care[language].visitMonths,
        builtInSlugs: articles[language].map(({ slug }) => slug),
      },
    },
  ],
});
