import type { DeskProject } from '@arbolitos/desk/app/DeskProvider/DeskContext.ts';
import { DeskScreen } from '@arbolitos/desk/app/DeskScreen/DeskScreen.tsx';
import type { Desk } from '@arbolitos/desk/port/api.ts';
import { createDesk, type DeskOptions } from '@arbolitos/desk/supabase/createDesk.ts';
import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import { UiContext, type RouterLinkProps } from '@arbolitos/ui/provider/UiContext.ts';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { graphql, Link } from 'gatsby';
import { useContext, useMemo, type ReactElement } from 'react';
import { PUBLISHABLE_KEY, SUPABASE_URL } from '../backend/connection.ts';
import { useDeskShell } from '../offline/useDeskShell.ts';
import type { TemplateProps } from '../pageContext.ts';

export interface AdminContent extends ScreenProps {
  /** `names` are in every language, since a spreadsheet may use any. */
  projects: (DeskProject & { names: string[] })[];
  builtInSlugs: string[];
  forestPictures: ForestPicture[];
  editions: DeskOptions['editions'];
  /** Not the address in use: a printed tag outlives any preview of the site. */
  siteUrl: string;
  visitMonths: number[];
}

let opened: Desk | undefined;
/** Two clients would each renew the one login, so the other language's page gets the same desk. */
const deskOfTab = (options: DeskOptions): Desk => (opened ??= createDesk(options));

/** A public page is loaded afresh, so that the desk's service worker never answers for it. */
function DeskLink({ href, ...props }: RouterLinkProps): ReactElement {
  const isDesk = matchPath(href.replace(/[?#].*/, ''))?.route === 'admin';
  return isDesk ? <Link to={href} {...props} /> : <a href={href} {...props} />;
}

export default function Admin({
  pageContext: { props, language },
  location,
}: TemplateProps<AdminContent>): ReactElement {
  const { organization, projects, builtInSlugs, editions, siteUrl, visitMonths, forestPictures } = props;
  const isHydrated = useHydrated();
  const desk = isHydrated
    ? deskOfTab({ projects, builtInSlugs, editions, url: SUPABASE_URL, publishableKey: PUBLISHABLE_KEY })
    : undefined;
  const shell = useDeskShell(language);
  const ui = useContext(UiContext);
  const deskUi = useMemo(() => ({ ...ui, linkComponent: DeskLink }), [ui]);
  return (
    <UiContext.Provider value={deskUi}>
      <DeskScreen
        {...{ organization, projects, siteUrl, visitMonths, forestPictures, desk, shell }}
        query={location.search}
      />
    </UiContext.Provider>
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
