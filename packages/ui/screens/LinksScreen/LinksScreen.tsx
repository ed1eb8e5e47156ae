import type { LinksPage } from '@arbolitos/domain/content/links.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { Split } from '../../primitives/Split/Split.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { ResourceList } from '../../sections/about/ResourceList/ResourceList.tsx';
import { Signpost } from '../../sections/about/Signpost/Signpost.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface LinksScreenProps extends ScreenProps {
  /** The page's headings and the signpost's destinations. */
  page: LinksPage;
}

/** Every useful link on one page, fit for a social network's profile. */
export function LinksScreen({ organization, page }: LinksScreenProps): ReactElement {
  const path = usePath();
  const signs = page.signpost.signs.map((sign) => ({ label: sign.label, href: path(sign.page, sign.slug) }));
  return (
    <PageLayout organization={organization} route="links">
      <PageHeader {...page.intro} />
      <Section>
        <Split>
          <Signpost title={page.signpost.title} signs={signs} />
          <ResourceList {...page.resources} links={organization.links} social={organization.social} />
        </Split>
      </Section>
    </PageLayout>
  );
}
