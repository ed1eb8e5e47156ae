import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { ArticleView } from '@arbolitos/ui/sections/blog/ArticleView/ArticleView.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import type { ArticleDraft } from '../../port/publishing.ts';

const Frame = styled.div`
  margin-inline: calc(-1 * ${space.gutter});
  overflow: hidden;
  border-block: 1px solid ${tone.line};
`;

interface ArticlePreviewProps {
  article: ArticleDraft;
  publishedAt: string;
  onClose: () => void;
}

/** The site's own parser and view, so that it cannot differ from the published page. */
export function ArticlePreview({ article, publishedAt, onClose }: ArticlePreviewProps): ReactElement {
  const { t } = useTranslation('desk');
  const { siteUrl } = useDesk();
  const { title, content, imageUrl, language, slug } = article;
  const shown = {
    ...article,
    publishedAt,
    title: title || t('article.untitled'),
    body: parseMarkdown(content),
    picture: imageUrl ? { src: imageUrl, alt: '' } : undefined,
  };
  return (
    <Stack>
      <Actions>
        <Button autoFocus variant="primary" onClick={onClose}>
          <Pencil />
          {t('article.backToEditor')}
        </Button>
      </Actions>
      <Frame>
        <ArticleView article={shown} url={siteUrl + pathOf('article', language, slug)} />
      </Frame>
    </Stack>
  );
}
