import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, ErrorCode, Node } from 'yaml';
import { ContentError, type FieldPath, type Place, type Problem } from './problems.ts';

export interface YamlFile {
  /** Every value is a string, so that `0012` keeps its zeros and `no` stays a word. Blanks are undefined. */
  data: unknown;
  /** Where a field stands or, when it is missing, the nearest group that should hold it. */
  placeOf: (path: FieldPath) => Place;
}

const QUOTE_ADVICE = 'Put the text in quotes if it contains ": " or " #", or starts with a symbol.';
const SYNTAX_ADVICE: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'This field is written twice. Keep one.',
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  MISSING_CHAR: 'Something is missing here or just above: a closing quote, or the ": " after a field name.',
  MULTIPLE_DOCS: 'Remove this "---" line.',
};
const GENERAL_ADVICE = `This line cannot be read. Check that it is indented like its neighbours. ${QUOTE_ADVICE}`;

function toData(node: unknown): unknown {
  if (isMap(node))
    return Object.fromEntries(node.items.map(({ key, value }) => [String(key), toData(value)]));
  if (isSeq(node)) return node.items.map(toData);
  if (!isScalar(node) || !String(node.value ?? '').trim()) return undefined;
  const text = String(node.value);
  // YAML folds a blank line into a single break; whoever typed it meant a new paragraph.
  const folds = node.type === 'BLOCK_FOLDED' || node.type === 'PLAIN';
  return folds ? text.trim().replace(/\n+/g, '\n\n') : text;
}

function offsetOf(node: unknown, [key, ...rest]: FieldPath): number | undefined {
  if (key === undefined) return undefined;
  const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
  const item = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
  const start = pair?.key ?? item;
  return isNode(start) ? (offsetOf(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined;
}

/** Valid YAML that silently loses words: `Calle 5 # 12-30`, `*Nota*`, `&más`, `{{name}}`. */
function findSwallowedText(document: Document, text: string): Node[] {
  const nodes: Node[] = [];
  visit(document, {
    Alias: (_, node) => void nodes.push(node),
    Pair: (_, { key }) => void (isMap(key) && nodes.push(key)),
    Scalar: (_, node) => {
      const isCutShort = node.type === 'PLAIN' && /^[ \t]+#/.test(text.slice(node.range?.[1]));
      if (node.anchor || isCutShort) nodes.push(node);
    },
  });
  return nodes;
}

export function parseYaml(file: string, source: string): YamlFile {
  // Text pasted from a web page brings no-break spaces, which look like indentation but are not.
  const spaced = source.replace(/^[ \u00A0-]*(\w+:\u00A0+)?/gm, (start) => start.replaceAll('\u00A0', ' '));
  // To YAML, `leaf: #2A6540` is a blank and a note. Nobody who types a colour means that.
  const text = file.startsWith('brand/') ? spaced.replace(/^( +\w+:)[ \t]+(#\w+)/gm, "$1 '$2'") : spaced;
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', lineCounter });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const problemAt = (offset: number | undefined, message: string): Problem => ({
    file,
    line: lineAt(offset),
    path: [],
    message,
  });

  // What follows a first syntax error is mostly its echo.
  const [error] = [...document.errors, ...document.warnings];
  if (error) throw new ContentError([problemAt(error.pos[0], SYNTAX_ADVICE[error.code] ?? GENERAL_ADVICE)]);

  const swallowed = findSwallowedText(document, text);
  if (swallowed.length > 0) {
    const message = `Part of this text would be lost. ${QUOTE_ADVICE} A note goes on a line of its own.`;
    throw new ContentError(swallowed.map((node) => problemAt(node.range?.[0], message)));
  }

  return {
    data: toData(document.contents),
    placeOf: (path) => ({ file, path, line: lineAt(offsetOf(document.contents, path)) }),
  };
}

export function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Changes every text in the data. `at` is the text's place, such as `landing.title.es`. */
export function mapTexts(data: unknown, change: (text: string, at: string) => string, at = ''): unknown {
  const inside = (key: string | number, value: unknown): unknown =>
    mapTexts(value, change, at ? `${at}.${key}` : String(key));
  if (Array.isArray(data)) return data.map((item, index) => inside(index, item));
  if (!isGroup(data)) return typeof data === 'string' ? change(data, at) : data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, inside(key, value)]));
}
