import type { DeskProject } from '@arbolitos/desk/app/DeskProvider/DeskContext.ts';
import { DeskScreen } from '@arbolitos/desk/app/DeskScreen/DeskScreen.tsx';
import type { Desk } from '@arbolitos/desk/port/api.ts';
import { createDesk, type DeskOptions } from '@arbolitos/desk/supabase/createDesk.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { graphql } from 'gatsby';
import { type ReactElement } from 'react';
import { PUBLISHABLE_KEY, SUPABASE_URL } from '../backend/client.ts';
import type { TemplateProps } from '../pageContext.ts';

export interface AdminContent extends ScreenProps {
  /** `names` are in every language, since a spreadsheet may use any. */
  projects: (DeskProject & { names: string[] })[];
  builtInSlugs: string[];
  /** Not the address in use: a printed tag outlives any preview of the site. */
  siteUrl: string;
  visitMonths: number[];
}

let opened: Desk | undefined;
/** Two clients would each renew the one login, so the other language's page gets the same desk. */
const deskOfTab = (options: DeskOptions): Desk => (opened ??= createDesk(options));

export default function Admin({
  pageContext: { props },
  location,
}: TemplateProps<AdminContent>): ReactElement {
  const { organization, projects, builtInSlugs, siteUrl, visitMonths } = props;
  const isHydrated = useHydrated();
  const desk = isHydrated
    ? deskOfTab({ projects, builtInSlugs, url: SUPABASE_URL, publishableKey: PUBLISHABLE_KEY })
    : undefined;
  return <DeskScreen {...{ organization, projects, siteUrl, visitMonths, desk }} query={location.search} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
