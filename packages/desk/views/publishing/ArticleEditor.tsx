import { ARTICLE_MAX_LENGTH, EXCERPT_MAX_LENGTH } from '@arbolitos/domain/desk/limits.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Image } from '@arbolitos/ui/primitives/Image/Image.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useLanguage, useOnSite } from '@arbolitos/ui/provider/UiContext.ts';
import { leafShape } from '@arbolitos/ui/tokens/mixins.ts';
import { Eye, Images } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { optionsOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { today } from '../../kit/DeskPage/facts.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { preparePicture, usePictureRefusals } from '../../kit/pictures.ts';
import { slugOf } from '../../kit/slug.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { deskErrorCodeOf } from '../../port/errors.ts';
import type { DeskArticle } from '../../port/publishing.ts';
import { articleOf, blankWriting, NEW_ARTICLE, restore, writingOf, type Writing } from './draft.ts';

const Cover = styled(Image)`
  ${leafShape}
`;

/** Apart, so that the sign-in form does not wait for a Markdown parser. */
export const loadPreview = (): Promise<typeof import('./ArticlePreview.tsx')> =>
  import('./ArticlePreview.tsx');

function useArticleFields(
  { values }: Writing,
  checkContent: FormField['check'],
): FormField<keyof Writing['values']>[] {
  const { t } = useTranslation('desk');
  // A draft may be as unfinished as its author likes.
  const optional = !values.isPublished;
  const needsSlug = !optional && slugOf(values.title) === '' && values.title !== '';
  const fields: FormField<keyof Writing['values']>[] = [
    { name: 'title', optional },
    { name: 'subtitle', optional: true },
    {
      name: 'content',
      optional,
      kind: 'text',
      rows: 14,
      max: ARTICLE_MAX_LENGTH,
      hint: t('article.contentHint'),
      check: checkContent,
    },
    { name: 'excerpt', optional, kind: 'text', max: EXCERPT_MAX_LENGTH, hint: t('article.excerptHint') },
    { name: 'author', optional },
    { name: 'authorTitle', optional: true },
    { name: 'hashtags', optional: true, hint: t('article.hashtagsHint') },
    { name: 'language', options: optionsOf(LANGUAGES, (language) => t(`languages.${language}`)) },
    { name: 'slug', optional: !needsSlug, hint: `${t('article.slugHint')} ${t('article.sameSlugHint')}` },
    { name: 'isPublished', kind: 'checkbox', hint: t('article.publishHint') },
  ];
  return fields.map((field) => ({ ...field, initial: values[field.name] }));
}

function Editor({ saved, onRestart }: { saved?: DeskArticle; onRestart: () => void }): ReactElement {
  const { t } = useTranslation('desk');
  const onSite = useOnSite();
  const { desk, drafts } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const draftKey = saved?.id ?? NEW_ARTICLE;
  const [original] = useState(() => (saved ? writingOf(saved) : blankWriting(language)));
  const [restored] = useState(() => restore(drafts.read(draftKey), original));
  const [writing, setWriting] = useState(restored ?? original);
  const [unsaved, setUnsaved] = useState<'kept' | 'notKept' | undefined>(restored && 'kept');
  const [isPreviewing, setPreviewing] = useState(false);
  const [isInConflict, setInConflict] = useState(false);
  // An upload or a save ends long after it began, and typing goes on meanwhile.
  const latest = useRef(writing);
  const refusals = usePictureRefusals();
  const article = articleOf(writing);
  const preview = useDeskQuery(loadPreview);
  const fields = useArticleFields(writing, (typed) => preview.data?.nestingProblem(typed, t));

  const change = (changes: Partial<Writing>): void => {
    latest.current = { ...latest.current, ...changes };
    setWriting(latest.current);
    setUnsaved(drafts.write(draftKey, JSON.stringify(latest.current)) ? 'kept' : 'notKept');
  };
  const save = async (revision = writing.revision): Promise<DeskArticle> => {
    const sent = latest.current;
    const stored = await desk.publishing
      .saveArticle({ ...articleOf(sent), revision })
      .catch((error: unknown) => {
        setInConflict(deskErrorCodeOf(error) === 'changed_meanwhile');
        throw error;
      });
    const hasChanged = latest.current !== sent;
    setInConflict(false);
    change({ revision: stored.revision });
    drafts.write(draftKey, null);
    if (hasChanged) drafts.write(stored.id, JSON.stringify(latest.current));
    else setUnsaved(undefined);
    return stored;
  };
  const overwrite = async (): Promise<DeskArticle> =>
    save((await desk.publishing.article(writing.id).catch(nullIf('not_found')))?.revision ?? 0);
  const saving = {
    done: ({ isPublished }: DeskArticle) => t(isPublished ? 'article.savedPublished' : 'article.savedDraft'),
    next: ({ id }: DeskArticle) => (saved ? undefined : href('article', { id })),
    refusals: { changed_meanwhile: t('errors.changed_meanwhile') },
  };
  const discard = async (): Promise<void> => {
    drafts.write(draftKey, null);
    onRestart();
  };
  const remove = async (): Promise<void> => {
    await desk.publishing.deleteArticle(writing.id);
    drafts.write(draftKey, null);
  };

  return (
    <>
      {isPreviewing && (
        <WhenLoaded loaded={preview}>
          {({ ArticlePreview }) => (
            <ArticlePreview
              article={article}
              publishedAt={saved?.publishedAt ?? today()}
              onClose={() => setPreviewing(false)}
            />
          )}
        </WhenLoaded>
      )}
      <div hidden={isPreviewing && !!preview.data}>
        <DeskPage narrow title={t(saved ? 'article.edit' : 'article.write')}>
          {restored && unsaved && <Notice>{t('article.restored')}</Notice>}
          {saved?.isPublished && (
            <div>
              <ArrowLink href={onSite(pathOf('article', saved.language, saved.slug))} target="_blank">
                {t('viewOnSite')}
              </ArrowLink>
            </div>
          )}
          {writing.imageUrl && (
            <Cover picture={{ src: writing.imageUrl, alt: t('article.coverAlt') }} ratio="2 / 1" />
          )}
          <Actions>
            <FileAction
              icon={<Images />}
              label={t(writing.imageUrl ? 'article.changeCover' : 'article.addCover')}
              accept="image/*"
              refusals={refusals}
              run={async (file) =>
                change({ imageUrl: await desk.publishing.uploadPicture(await preparePicture(file)) })
              }
            />
            {writing.imageUrl && (
              <Button variant="quiet" onClick={() => change({ imageUrl: null })}>
                {t('article.removeCover')}
              </Button>
            )}
          </Actions>
          <DeskForm
            variant="primary"
            fields={fields}
            submitLabel={t(article.isPublished ? 'article.publish' : 'article.saveDraft')}
            onEdit={(values) => change({ values })}
            run={() => save()}
            {...saving}
          >
            <Button variant="outline" onClick={() => setPreviewing(true)}>
              <Eye />
              {t('article.preview')}
            </Button>
          </DeskForm>
          {unsaved && <Help>{t(`article.${unsaved}`)}</Help>}
          <Actions>
            {isInConflict && (
              <DeskAction
                label={t('article.overwrite')}
                confirm={t('article.overwriteQuestion')}
                run={overwrite}
                {...saving}
              />
            )}
            {unsaved && (
              <DeskAction
                variant="quiet"
                label={t('article.discard')}
                confirm={t('article.discardQuestion')}
                run={discard}
              />
            )}
            {saved && (
              <DeskAction
                variant="quiet"
                label={t('article.delete')}
                confirm={t('deleteQuestion')}
                run={remove}
                done={t('deleted')}
                next={() => href('articles')}
              />
            )}
          </Actions>
        </DeskPage>
      </div>
    </>
  );
}

/** With no `id`, a new article. */
export function ArticleEditor({ id }: { id?: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const [restarts, setRestarts] = useState(0);
  const loaded = useDeskQuery(async () => (id ? desk.publishing.article(id) : null), restarts);
  return loaded.data === undefined ? (
    <DeskPage title={t('article.edit')}>
      <WhenLoaded loaded={loaded} />
    </DeskPage>
  ) : (
    <Editor key={restarts} saved={loaded.data ?? undefined} onRestart={() => setRestarts(restarts + 1)} />
  );
}
