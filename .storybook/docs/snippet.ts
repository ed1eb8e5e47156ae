import type { StoryContext } from '@storybook/react-vite';
import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';
import { createElement, isValidElement, type ComponentType, type ReactElement } from 'react';
import type { PreparedStory } from 'storybook/internal/types';
import { JsxWriter, Unwritable } from './JsxWriter.ts';
import { locate } from './locate.ts';

export type Shown = Pick<PreparedStory, 'title' | 'name' | 'component' | 'argTypes' | 'originalStoryFn'> &
  Pick<StoryContext, 'args' | 'globals'>;

type Element = ReactElement<Record<string, unknown>>;

/** Stands for a required prop that the story supplies while it runs. */
const supplied = (): void => undefined;

/** What the story's `render` gives. One that keeps state cannot run outside React, and gives nothing. */
function rendered(story: Shown): Element | undefined {
  try {
    const element: unknown = (story.originalStoryFn as (...values: unknown[]) => unknown)(story.args, story);
    return isValidElement<Record<string, unknown>>(element) ? element : undefined;
  } catch {
    return undefined;
  }
}

/** The story's component alone, with its args. */
function bare({ component, args, argTypes }: Shown): Element {
  const missing = Object.keys(argTypes).filter((name) => argTypes[name]?.type?.required && !(name in args));
  const props = { ...args, ...Object.fromEntries(missing.map((name) => [name, supplied])) };
  return createElement(component as ComponentType<Record<string, unknown>>, props);
}

function write(story: Shown): [string, JsxWriter] {
  const attempt = (element: Element): [string, JsxWriter] => {
    const writer = new JsxWriter((component) => locate(component, story.title.startsWith('Desk/')));
    return [writer.element(element), writer];
  };
  const element = rendered(story);
  try {
    // A provider's story draws only what goes inside it.
    if (element && !story.title.endsWith('Provider')) return attempt(element);
  } catch (error) {
    if (!(error instanceof Unwritable)) throw error;
  }
  return attempt(bare(story));
}

/** The items of each group, sorted and once each. */
function groupBy(pairs: (readonly [item: string, group: string])[]): [string, string[]][] {
  return [...new Set(pairs.map(([, group]) => group))].map((group) => [
    group,
    [...new Set(pairs.filter((pair) => pair[1] === group).map(([item]) => item))].sort(),
  ]);
}

/** The library's types know three countries, and an app declares any other. */
function declareCountries(jsx: string): string | false {
  const named = [...jsx.matchAll(/\bcountry(?:=|": )("\p{Lu}[^"\p{Ll}]*")/gu)].map(
    ([, country = '']) => country,
  );
  const others = [...new Set(named)].filter(
    (country) => !/^"(MÉXICO|COLOMBIA|ESTADOS UNIDOS)"$/.test(country),
  );
  const keys = others.map((country) => `${country}: true;`).join(' ');
  return others.length > 0 && `\ndeclare module 'arbolitos' { interface Countries { ${keys} } }`;
}

/** A whole module that draws a story. Callbacks and very long values become the example's own props. */
export function snippetOf(story: Shown): Promise<string> {
  const [jsx, { imports, given }] = write(story);
  const modules = groupBy(imports.map(({ name, from }) => [name, from]));
  const types = groupBy([...given]).map(
    ([owner, names]) =>
      `Pick<ComponentProps<typeof ${owner}>, ${names.map((name) => `'${name}'`).join(' | ')}>`,
  );
  const isInDesk = story.title.startsWith('Desk/') && !/(Screen|Provider)$/.test(story.title);
  const language = story.globals.locale === 'en' ? 'en' : 'es';
  const lines = [
    modules.some(([from]) => from.startsWith('@arbolitos/')) &&
      '// A path that starts with @arbolitos is not public, and works only inside the repository.',
    ...modules.map(([from, names]) => `import { ${names.join(', ')} } from '${from}';`),
    given.size > 0 && `import type { ComponentProps } from 'react';\n\ntype Props = ${types.join(' & ')};`,
    declareCountries(jsx),
    `\n// Render it inside <ArbolitosProvider language="${language}">${isInDesk ? ' and <DeskProvider>' : ''}.`,
    `export function Example(${given.size > 0 ? `{ ${[...given.keys()].join(', ')} }: Props` : ''}) { return ${jsx}; }`,
  ];
  return format(lines.filter(Boolean).join('\n'), {
    parser: 'babel-ts',
    plugins: [babel, estree],
    singleQuote: true,
    printWidth: 100,
  });
}
