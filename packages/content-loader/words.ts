import { LANGUAGES, otherLanguage, type Language, type Localized } from '@arbolitos/domain/language.ts';
import type { ContentFolder } from './ContentFolder.ts';
import { isGroup } from './parseYaml.ts';
import { ContentError, fileError, mapAll, type FieldPath, type Problem } from './problems.ts';

const LANGUAGE_NAMES: Localized<string> = { es: 'Spanish', en: 'English' };

export const fileOf = (language: Language, namespace: string): string =>
  `locales/${language}/${namespace}.yml`;

export function listNamespaces(folder: ContentFolder): string[] {
  const names = folder.files.flatMap((file) => /^locales\/(?:es|en)\/([^/]+)\.yml$/.exec(file)?.[1] ?? []);
  return [...new Set(names)].sort();
}

export function leavesOf(value: unknown, path: FieldPath = []): [FieldPath, unknown][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  if (!isGroup(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
}

/** `{{name}}`, `{{- name}}` and `{{name, format}}` all use `name`. */
export function variablesOf(text: string): string[] {
  return [...text.matchAll(/\{\{-?\s*([^\s,{}]+)[^{}]*\}\}/g)].flatMap((match) => match[1] ?? []);
}

/** What `language` lacks, of all that the other language has. */
function findGaps(folder: ContentFolder, namespace: string, language: Language): Problem[] {
  const other = otherLanguage(language);
  const { data, placeOf } = folder.yaml(fileOf(language, namespace));
  const own = new Map(leavesOf(data).map(([path, text]) => [JSON.stringify(path), text]));

  return leavesOf(folder.yaml(fileOf(other, namespace)).data).flatMap(([path, model]) => {
    const text = own.get(JSON.stringify(path));
    const messages =
      typeof text === 'string'
        ? variablesOf(String(model))
            .filter((name) => !variablesOf(text).includes(name))
            .map((name) => `{{${name}}} is missing: the ${LANGUAGE_NAMES[other]} text has it.`)
        : [`The ${LANGUAGE_NAMES[language]} text is missing.`];
    return messages.map((message) => ({ ...placeOf(path), message }));
  });
}

/** One namespace of interface words, once both languages are known to have the same keys and variables. */
export function loadWords(folder: ContentFolder, namespace: string): Localized<unknown> {
  const [es, en] = mapAll(LANGUAGES, (language) => {
    const file = fileOf(language, namespace);
    if (!/^[a-z][a-zA-Z0-9]*$/.test(namespace))
      throw fileError(file, 'Name this file with letters only, like myTrees.yml.');
    const { data } = folder.yaml(file);
    if (!isGroup(data)) throw fileError(file, 'Write one "name: text" a line in this file.');
    return data;
  });
  const gaps = LANGUAGES.flatMap((language) => findGaps(folder, namespace, language));
  if (gaps.length > 0) throw new ContentError(gaps);
  return { es, en };
}
