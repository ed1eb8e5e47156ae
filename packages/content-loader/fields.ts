import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import path from 'node:path';
import { CONTENT_PREFIX, type Picture } from '@arbolitos/domain/content/picture.ts';
import type { RichText } from '@arbolitos/domain/content/richText.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { z } from 'zod';
import type { ContentFolder } from './ContentFolder.ts';
import { plainFields, readAs } from './plainFields.ts';
import { ContentError } from './problems.ts';

const { decimal, object, list, plain, url } = plainFields;

type Field<Value> = z.ZodType<Value>;

/** What a document's schema is built from. Each field gives its value in one language. */
export type Fields = typeof plainFields & {
  language: Language;
  /** The name of the folder that holds the YAML file. */
  folderName: string;
  /** `es:` and `en:`, each holding the given field. */
  translated: <Value>(field: Field<Value>) => Field<Value>;
  /** The given field once for both languages, or translated. */
  shared: <Value>(field: Field<Value>) => Field<Value>;
  text: Field<string>;
  /** Per language, a text with blank lines between paragraphs, or a list. */
  paragraphs: Field<string[]>;
  /** Per language, the name of a Markdown file. */
  markdownFile: Field<RichText>;
  /** `file:`; `alt:` unless it only decorates; and `focus:` where a crop loses its subject. */
  picture: Field<Picture>;
  /** The words and picture at the top of a page. */
  intro: Field<PageIntro>;
  /** A picture that social networks show too, so it cannot be an SVG. */
  sharePicture: Field<Picture>;
  /** A PDF, a video or any other file, as its address on the site. */
  file: Field<string>;
  /** A web address or a file. */
  href: Field<string>;
};

const splitParagraphs = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().split(/\n\s*\n/) : value;

export function createFields(folder: ContentFolder, source: string, language: Language): Fields {
  function translated<Value>(field: Field<Value>): Field<Value> {
    return object({ es: field, en: field }).transform((both) => both[language] as Value);
  }

  function shared<Value>(field: Field<Value>): Field<Value> {
    return z.unknown().transform((value, context) => {
      return readAs(typeof value === 'object' ? translated(field) : field, value, context);
    });
  }

  /** A file named inside `from`, as its path under content/. */
  function locate(name: string, from: string, context: z.RefinementCtx): string | undefined {
    const file = path.posix.join(path.posix.dirname(from), name.replaceAll('\\', '/'));
    if (!/^[\w./-]+$/.test(file)) {
      context.addIssue(`Rename "${name}" without spaces, accents or symbols: it becomes a web address.`);
    } else if (!folder.has(file)) {
      context.addIssue(`There is no file content/${file}. Check its name, capital letters included.`);
    } else return file;
    return undefined;
  }

  const existingFile = plain.transform((name, context) => locate(name, source, context) ?? z.NEVER);

  const pictureFile = existingFile.transform((file, context) => {
    const size = folder.size(file);
    if (!size) context.addIssue(`content/${file} is not a JPEG, PNG, WebP or SVG picture.`);
    return { src: CONTENT_PREFIX + file, ...size };
  });

  /** Gives the pictures that a Markdown text names beside itself their address on the site. */
  function withPictures(nodes: RichText, from: string, context: z.RefinementCtx): RichText {
    for (const node of nodes) {
      if ('children' in node) withPictures(node.children, from, context);
      if (node.type === 'image' && !/^(https?:|\/)/i.test(node.url)) {
        node.url = CONTENT_PREFIX + locate(node.url, from, context);
      }
    }
    return nodes;
  }

  const markdownFile = existingFile.transform((file, context) => {
    try {
      const filled = folder.withPeriods(folder.withPrices(folder.text(file)), language);
      const body = withPictures(parseMarkdown(filled), file, context);
      if (body.length === 0) context.addIssue(`content/${file} is empty.`);
      return body;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });

  const text = translated(plain);
  const file = existingFile.transform((name) => CONTENT_PREFIX + name);
  const picture = object({
    file: pictureFile,
    alt: text.optional(),
    focus: decimal(0, 100).optional(),
  }).transform(({ file, alt = '', ...crop }) => ({ ...file, alt, ...crop }));

  return {
    ...plainFields,
    language,
    folderName: path.posix.basename(path.posix.dirname(source)),
    translated,
    shared,
    text,
    paragraphs: translated(z.preprocess(splitParagraphs, list(plain))),
    markdownFile: translated(markdownFile),
    picture,
    intro: object({ title: text, subtitle: text, picture: picture.optional() }),
    sharePicture: picture.refine(
      ({ src }) => /\.(jpe?g|png|webp|avif)$/i.test(src),
      'Social networks show this picture too. Use a file that ends in .jpg, .png or .webp.',
    ),
    file: shared(file),
    href: shared(
      plain.transform((target, context) => {
        const isWeb = /^([a-z]+:|www\.)/i.test(target);
        return readAs(isWeb ? url : file, target, context);
      }),
    ),
  };
}
