import { graphql } from 'gatsby';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { useToast } from '@arbolitos/ui/primitives/Toast/ToastProvider.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import {
  NotFoundScreen,
  type NotFoundScreenProps,
} from '@arbolitos/ui/screens/NotFoundScreen/NotFoundScreen.tsx';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { TemplateProps } from '../pageContext.ts';

export default function NotFound({
  pageContext: { props },
  location,
}: TemplateProps<NotFoundScreenProps>): ReactElement {
  const { t } = useTranslation('notFound');
  const showToast = useToast();
  const navigate = useNavigate();
  const { pathname, search, hash } = location;

  useEffect(() => {
    // The router's copy of the path escapes `%24` and its like a second time.
    const match = matchPath(window.location.pathname);
    if (match?.redirects) {
      // On a host that ignores `_redirects`, an alias ends up here.
      window.location.replace(pathOf(match.route, match.language, match.slug) + search + hash);
    } else if (match?.route === 'project') {
      showToast({
        title: t('project.title'),
        description: t('project.description', { slug: match.slug }),
        variant: 'destructive',
      });
      navigate(pathOf('projects', match.language), { replace: true });
    }
  }, [pathname, search, hash, navigate, showToast, t]);

  return <NotFoundScreen {...props} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
