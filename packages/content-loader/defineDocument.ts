import type { Language } from '@arbolitos/domain/language.ts';
import type { z } from 'zod';
import { checkSchema } from './checkSchema.ts';
import type { ContentFolder } from './ContentFolder.ts';
import { createFields, type Fields } from './fields.ts';
import { fileError, mapAll, type Place } from './problems.ts';
import { splitSamples } from './samples.ts';

export interface LoadContext {
  folder: ContentFolder;
  language: Language;
  /** Everything in content/ that is marked as a sample. */
  samples: Place[];
}

/** The default export of each file in documents/, which becomes the module of the same name in generated/. */
export interface ContentDocument<Value = unknown> {
  /** The generated module's type: `name` is exported by packages/domain/content/`from`. */
  type: { name: string; from: string; as?: string };
  load: (context: LoadContext) => Value;
}

type Schema<Value> = (fields: Fields, context: LoadContext) => z.ZodType<Value>;

function loadFile<Value>(source: string, schema: Schema<Value>, context: LoadContext): Value {
  const fields = createFields(context.folder, source, context.language);
  return checkSchema(schema(fields, context), splitSamples(context.folder.yaml(source)));
}

/** One YAML file, `source`, under content/. `type.as` wraps the type, as in `Partner[]`. */
export function defineDocument<Value>(definition: {
  type: ContentDocument['type'];
  source: string;
  schema: Schema<Value>;
}): ContentDocument<Value> {
  const { type, source, schema } = definition;
  return { type, load: (context) => loadFile(source, schema, context) };
}

/** One item for each `<parent>/<slug>/<file>`. */
export function defineCollection<Entry, Item>(definition: {
  type: ContentDocument['type'];
  parent: string;
  file: string;
  schema: Schema<Entry>;
  arrange: (entries: Entry[], context: LoadContext) => Item[];
}): ContentDocument<Item[]> {
  const { type, parent, file, schema, arrange } = definition;

  function load(context: LoadContext): Item[] {
    const slugs = context.folder.files.flatMap((name) => {
      const [top, slug, inside] = name.split('/');
      return top === parent && slug && inside ? [slug] : [];
    });
    return arrange(
      mapAll([...new Set(slugs)], (slug) => {
        const source = `${parent}/${slug}/${file}`;
        if (/^[a-z0-9]+(-[a-z0-9]+)*$/.test(slug)) return loadFile(source, schema, context);
        throw fileError(source, "The folder's name becomes a web address: use only a-z, digits and hyphens.");
      }),
      context,
    );
  }

  return { type, load };
}
