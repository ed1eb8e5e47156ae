import { CONTENT_PREFIX } from '@arbolitos/domain/content/picture.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import type { RootContent } from 'mdast';
import type { ContentFolder } from './ContentFolder.ts';
import { loadEditions } from './editions/loadEditions.ts';
import type { Problem } from './problems.ts';
import { fileOf, leavesOf, listNamespaces, variablesOf } from './words.ts';

/** An address that stays on our site, less its query and anchor. */
const OWN_ADDRESS = /^(?![a-z]+:|\/\/)[^?#]+/i;

function wordSlips(folder: ContentFolder, model: ContentFolder, file: string): Problem[] {
  if (!folder.has(file)) return [{ file, line: 1, path: [], message: 'This file is missing.' }];
  const { data, placeOf } = folder.yaml(file);
  const own = new Map(leavesOf(data).map(([path, text]) => [JSON.stringify(path), String(text)]));
  const needed = leavesOf(model.yaml(file).data);
  const known = variablesOf(needed.map(([, text]) => text).join());

  return needed.flatMap(([path]) => {
    const text = own.get(JSON.stringify(path));
    const messages =
      text === undefined
        ? ['The site needs this line. Put it back, and change only what follows the colon.']
        : variablesOf(text)
            .filter((name) => !known.includes(name))
            .map((name) => `The site cannot fill in {{${name}}}. Put back the name that stood there.`);
    return messages.map((message) => ({ ...placeOf(path), message }));
  });
}

function exists(address: string, folder: ContentFolder): boolean {
  if (address.startsWith(CONTENT_PREFIX)) return folder.has(address.slice(CONTENT_PREFIX.length));
  const page = matchPath(address);
  if (page?.route === 'project') return folder.has(`projects/${page.slug}/project.yml`);
  // The route's own address is always answered.
  if (page?.route === 'challengeLanding' && !address.startsWith(pathOf(page.route, page.language)))
    return loadEditions({ folder, language: page.language }).some(
      ({ edition }) => edition.year === Number(page.slug),
    );
  // An article may be in the database, and a file such as /feed.xml is left to the crawl.
  return !!page || /^\/.+\.\w+$/.test(address);
}

function linksIn(node: RootContent): string[] {
  if (node.type === 'link') return [node.url];
  return 'children' in node ? node.children.flatMap(linksIn) : [];
}

function linkSlips(folder: ContentFolder, file: string): Problem[] {
  const text = folder.text(file);
  return parseMarkdown(text)
    .flatMap(linksIn)
    .flatMap((url) => OWN_ADDRESS.exec(url) ?? [])
    .filter((address) => !exists(address, folder))
    .map((address) => ({
      file,
      line: text.split(address)[0]?.split('\n').length ?? 1,
      path: [],
      message: `The link to ${address} leads nowhere. Change it or remove it. A link to another site starts with https://.`,
    }));
}

/**
 * Mistakes in content that loads: a lost word, a renamed variable, a dead link.
 * `model` is content that is known to have every word that the code uses.
 */
export function findSlips(folder: ContentFolder, model: ContentFolder): Problem[] {
  const wordFiles = listNamespaces(model).flatMap((name) => LANGUAGES.map((each) => fileOf(each, name)));
  return [
    ...wordFiles.flatMap((file) => wordSlips(folder, model, file)),
    ...folder.files.filter((file) => file.endsWith('.md')).flatMap((file) => linkSlips(folder, file)),
  ];
}
