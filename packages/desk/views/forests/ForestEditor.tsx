import { characterCount, cleanLine } from '@arbolitos/domain/fields/text.ts';
import {
  FOREST_GOAL,
  FOREST_SLUG_MAX_LENGTH,
  FOREST_STORY_MAX_LENGTH,
  FOREST_TITLE,
} from '@arbolitos/domain/forests/limits.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, optionsOf, type FormField, type Values } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { preparePicture } from '../../kit/pictures.ts';
import { slugOf } from '../../kit/slug.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { DeskForest, ForestDraft, ForestsDesk } from '../../port/forests.ts';
import { projectOptions } from '../plantings/plantingFields.ts';
import { detailsOf, NEW_FILE, valuesOf, type DetailName } from './forestForm.ts';
import { LogoControl } from './LogoControl.tsx';
import { PictureControl } from './PictureControl.tsx';
import { prepareLogo } from './prepareLogo.ts';
import { useChosenFile } from './useChosenFile.ts';

const KINDS = ['campaign', 'company'] as const;
/** A price above this many times the usual one is a total that was typed in the wrong place. */
const MOST_TIMES_THE_PRICE = 100;

function Form({ forests, forest }: { forests: ForestsDesk; forest: DeskForest | null }): ReactElement {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { projects, projectName, forestPictures, siteUrl } = useDesk();
  const { href } = useRoute();
  const prices = usePrices();
  const picture = useChosenFile(preparePicture);
  const logo = useChosenFile(prepareLogo);
  const [slug, setSlug] = useState('');

  const kindOf = (values: Partial<Values<'kind'>>): ForestDraft['kind'] =>
    oneOf(KINDS, forest?.kind ?? values.kind) ?? 'campaign';
  const isCompany: FormField['when'] = (values) => kindOf(values) === 'company';
  const checkTitle = (typed: string): string | undefined => {
    const length = characterCount(cleanLine(typed));
    return length > 0 && length < FOREST_TITLE.min ? t('form.shortTitle', FOREST_TITLE) : undefined;
  };
  const title = { max: FOREST_TITLE.max, check: checkTitle };
  const story = { kind: 'text', optional: true, max: FOREST_STORY_MAX_LENGTH, rows: 5 } as const;
  const kept = forest?.projectSlug;
  // One that has left the content would otherwise read as no project.
  const former =
    kept && !projects.some(({ slug }) => slug === kept)
      ? [{ slug: kept, name: projectName(kept) ?? kept }]
      : [];
  const storedFiles = (name: 'picture' | 'logo'): FormField['options'] =>
    forest ? [{ value: valuesOf(forest)[name], label: t('audit.newFile') }] : undefined;

  const details: FormField<DetailName>[] = [
    { name: 'story', ...story, hint: t('form.storyHint') },
    { name: 'titleEn', ...title, optional: true, hint: t('form.englishHint') },
    { name: 'storyEn', ...story, when: ({ titleEn }) => !!titleEn },
    {
      name: 'picture',
      optional: true,
      hint: t('form.pictureHint'),
      options: [
        ...forestPictures.map(({ name, label }) => ({ value: name, label })),
        ...(storedFiles('picture') ?? []),
      ],
      check: picture.check,
      control: (props) => <PictureControl {...props} file={picture} stored={forest} />,
    },
    {
      name: 'logo',
      optional: true,
      hint: t('form.logoHint'),
      options: storedFiles('logo'),
      when: isCompany,
      check: logo.check,
      control: (props) => <LogoControl {...props} file={logo} storedUrl={forest?.logoUrl} />,
    },
    { name: 'goal', kind: 'count', max: FOREST_GOAL.max },
    { name: 'endsOn', kind: forest ? 'day' : 'comingDay', optional: true, hint: t('form.endsOnHint') },
    {
      name: 'project',
      optional: true,
      options: projectOptions([...projects, ...former], t('form.anyProject')),
    },
    {
      name: 'agreedPrice',
      kind: 'amount',
      optional: true,
      hint: t('form.priceHint'),
      when: isCompany,
      check: (typed) => {
        const price = centavosOf(typed);
        const isLikely = price > 0 && price <= prices.tree * MOST_TIMES_THE_PRICE;
        return cleanLine(typed) && !isLikely ? t('form.unlikelyPrice') : undefined;
      },
    },
    { name: 'isListed', kind: 'checkbox', initial: 'yes', hint: t('form.listedHint') },
    {
      name: 'isFeatured',
      kind: 'checkbox',
      hint: t('form.featuredHint'),
      when: (values) => !isCompany(values),
    },
  ];
  const titleField: FormField<DetailName> = { name: 'title', ...title, hint: t('form.titleHint') };
  const fields: FormField<DetailName | 'kind' | 'slug'>[] = forest
    ? [titleField, ...details].map((field) => ({ ...field, initial: valuesOf(forest)[field.name] }))
    : [
        { name: 'kind', options: optionsOf(KINDS, (kind) => t(`kinds.${kind}`)) },
        titleField,
        {
          name: 'slug',
          max: FOREST_SLUG_MAX_LENGTH,
          hint: t('form.slugHint', { address: siteUrl + pathOf('forest', 'es', slug) + (slug ? '' : '…') }),
          suggest: (values) => slugOf(values.title ?? ''),
          check: (typed) => (slugOf(typed) ? undefined : t('form.badSlug')),
        },
        ...details,
      ];

  return (
    <DeskForm
      variant="primary"
      edits={!!forest}
      fields={fields}
      submitLabel={forest ? tDesk('save') : t('form.create')}
      onEdit={(values) => setSlug(slugOf(values.slug ?? ''))}
      run={(values, { key, seen }) => {
        const kind = kindOf(values);
        const draft = {
          ...detailsOf(values, kind),
          ...{ key, kind, id: forest?.id, slug: forest?.slug ?? slugOf(values.slug) },
          newPicture: values.picture === NEW_FILE ? picture.blob : undefined,
          newLogo: values.logo === NEW_FILE && kind === 'company' ? logo.blob : undefined,
        };
        return forests.save(draft, seen && detailsOf(seen, kind));
      }}
      refusals={{ slug_taken: t('form.slugTaken') }}
      done={forest ? tDesk('saved') : t('form.created')}
      next={({ id }: DeskForest) => href('forest', { id })}
    />
  );
}

/** Creates a campaign or a company's forest or, with an ID, edits it. */
export function ForestEditor({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('deskForests');
  const { forests } = useDesk().desk;
  const loaded = useDeskQuery(async () => (id && forests ? forests.get(id) : null));
  return (
    <DeskPage
      narrow
      title={t(id ? 'form.edit' : 'list.new')}
      intro={t(id ? 'form.editIntro' : 'form.newIntro')}
    >
      <WhenLoaded loaded={loaded}>
        {(forest) =>
          forest?.kind === 'personal' ? (
            <Notice>{t('form.notPersonal')}</Notice>
          ) : (
            forests && <Form {...{ forests, forest }} />
          )
        }
      </WhenLoaded>
    </DeskPage>
  );
}
