import { articles } from '@arbolitos/content-loader/generated/articles.ts';
import { home } from '@arbolitos/content-loader/generated/home.ts';
import { partners } from '@arbolitos/content-loader/generated/partners.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { articleSummary, TEASER_SIZE } from '@arbolitos/domain/articleList.ts';
import { HOME_PARTNER_COUNT } from '@arbolitos/domain/content/home.ts';
import { projectSummary } from '@arbolitos/domain/content/project.ts';
import type { HomeScreenContent } from '@arbolitos/ui/screens/HomeScreen/HomeScreen.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<HomeScreenContent>({
  route: 'home',
  template: 'Home',
  namespaces: ['home', 'projects', 'blog', 'forests'],
  pages: (language) => [
    {
      props: {
        page: home[language],
        projects: projects[language].map(projectSummary),
        partners: partners[language].slice(0, HOME_PARTNER_COUNT),
        articles: articles[language].slice(0, TEASER_SIZE).map(articleSummary),
      },
    },
  ],
});
