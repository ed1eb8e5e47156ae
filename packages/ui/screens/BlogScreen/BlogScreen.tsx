import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { BlogList, type BlogListProps } from '../../sections/blog/BlogList/BlogList.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface BlogScreenContent extends ScreenProps, Pick<BlogListProps, 'articles'> {
  /** The page's title and subtitle. */
  intro: PageIntro;
}

export interface BlogScreenProps extends BlogScreenContent, BlogListProps {}

/** The blog: built-in articles and published ones, by date. */
export function BlogScreen({ organization, intro, ...list }: BlogScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="blog">
      <PageHeader {...intro} />
      <BlogList {...list} />
    </PageLayout>
  );
}
