import { nullIf } from '@arbolitos/domain/failure.ts';
import type { OwnedForest } from '@arbolitos/domain/forests/owned.ts';
import { forestSummaryOf } from '@arbolitos/domain/forests/records.ts';
import type { OwnedForestRow } from '@arbolitos/domain/forests/shapes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import {
  MyForestScreen,
  type MyForestScreenContent,
} from '@arbolitos/ui/screens/MyForestScreen/MyForestScreen.tsx';
import { graphql } from 'gatsby';
import { useCallback, type ReactElement } from 'react';
import { SUPABASE_URL } from '../backend/connection.ts';
import { askForests } from '../backend/personalForests.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function MyForest({
  pageContext: { props, language },
  location,
}: TemplateProps<MyForestScreenContent>): ReactElement {
  const { pictures } = props;
  const linkToken = useFragmentToken(location.hash);
  const ownedOf = useCallback(
    (row: OwnedForestRow): OwnedForest => {
      if (row.status === 'hidden') return row;
      const { picture, title, story, goal, endsOn } = row.forest;
      return {
        status: row.status,
        forest: forestSummaryOf(row.forest, { language, pictures, supabaseUrl: SUPABASE_URL }),
        fields: { picture: picture ?? '', title, story, goal, endsOn },
      };
    },
    [language, pictures],
  );
  const load = useCallback(async () => {
    if (!linkToken) return 'noLink' as const;
    const row = await askForests('read', { linkToken }).catch(nullIf('link_expired'));
    return row ? ownedOf(row) : ('expired' as const);
  }, [linkToken, ownedOf]);
  const { state: owned, retry } = useAsync(linkToken === undefined ? undefined : load);

  const link = { linkToken: linkToken ?? '' };
  return (
    <MyForestScreen
      {...props}
      owned={owned}
      onRetry={retry}
      onSendLink={(email) => askForests('link', { email, language })}
      onConfirm={() => askForests('confirm', link).then(ownedOf)}
      onEdit={(fields) => askForests('edit', { ...fields, ...link }).then(ownedOf)}
      onSetClosed={(isClosed) => askForests(isClosed ? 'close' : 'reopen', link).then(ownedOf)}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
