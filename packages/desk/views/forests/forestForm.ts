import { cleanLine, cleanParagraphs } from '@arbolitos/domain/fields/text.ts';
import { centavosOf, countOf, lineOrNull, typedAmount, type Values } from '../../kit/DeskForm/fields.ts';
import type { ForestDetails, ForestDraft } from '../../port/forests.ts';

export type DetailName =
  | 'title'
  | 'story'
  | 'titleEn'
  | 'storyEn'
  | 'picture'
  | 'logo'
  | 'goal'
  | 'endsOn'
  | 'project'
  | 'agreedPrice'
  | 'isListed'
  | 'isFeatured';

/** The value of a picture's field while it holds a file that is not stored yet. */
export const NEW_FILE = 'new:';
/** Before the name of a stored file, in the same field. */
const STORED_FILE = 'stored:';

const isFile = (value: string): boolean => value === NEW_FILE || value.startsWith(STORED_FILE);
const valueOfFile = (path: string | null): string => (path ? STORED_FILE + path : '');
const pathOfFile = (value: string): string | null =>
  value.startsWith(STORED_FILE) ? value.slice(STORED_FILE.length) : null;

export function valuesOf(forest: ForestDetails): Values<DetailName> {
  return {
    title: forest.title,
    story: forest.story,
    titleEn: forest.titleEn ?? '',
    storyEn: forest.storyEn ?? '',
    picture: valueOfFile(forest.picturePath) || (forest.picture ?? ''),
    logo: valueOfFile(forest.logoPath),
    goal: String(forest.goal),
    endsOn: forest.endsOn ?? '',
    project: forest.projectSlug ?? '',
    agreedPrice: forest.treePrice ? typedAmount(forest.treePrice) : '',
    isListed: forest.isListed ? 'yes' : '',
    isFeatured: forest.isFeatured ? 'yes' : '',
  };
}

/** What was typed for the other kind of forest is left out. */
export function detailsOf(values: Values<DetailName>, kind: ForestDraft['kind']): ForestDetails {
  const isCompany = kind === 'company';
  return {
    title: cleanLine(values.title),
    story: cleanParagraphs(values.story),
    titleEn: lineOrNull(values.titleEn),
    storyEn: cleanParagraphs(values.storyEn) || null,
    picture: isFile(values.picture) ? null : values.picture || null,
    picturePath: pathOfFile(values.picture),
    logoPath: isCompany ? pathOfFile(values.logo) : null,
    goal: countOf(values.goal),
    endsOn: values.endsOn || null,
    projectSlug: values.project || null,
    treePrice: (isCompany && centavosOf(values.agreedPrice)) || null,
    isListed: !!values.isListed,
    isFeatured: !isCompany && !!values.isFeatured,
  };
}
