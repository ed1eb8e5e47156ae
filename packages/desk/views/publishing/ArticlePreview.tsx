import { ARTICLE_MAX_NESTING, nestsTooDeeply } from '@arbolitos/domain/articleNesting.ts';
import { fillPrices } from '@arbolitos/domain/fillPrices.ts';
import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { ArticleView } from '@arbolitos/ui/sections/blog/ArticleView/ArticleView.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import type { TFunction } from 'i18next';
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

/** It is here because it needs the parser. */
export const nestingProblem = (content: string, t: TFunction<'desk'>): string | undefined =>
  nestsTooDeeply(content) ? t('article.tooDeep', { max: ARTICLE_MAX_NESTING }) : undefined;

/** The site's own parser and view, so that it cannot differ from the published page. */
export function ArticlePreview({ article, publishedAt, onClose }: ArticlePreviewProps): ReactElement {
  const { t } = useTranslation('desk');
  const { siteUrl } = useDesk();
  const { title, content, imageUrl, language, slug } = article;
  const prices = usePrices();
  const problem = nestingProblem(content, t);
  const shown = {
    ...article,
    publishedAt,
    title: title || t('article.untitled'),
    body: problem ? [] : parseMarkdown(fillPrices(content, () => prices)),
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
      {problem && <Notice variant="error">{problem}</Notice>}
      <Frame>
        <ArticleView article={shown} url={siteUrl + pathOf('article', language, slug)} />
      </Frame>
    </Stack>
  );
}
