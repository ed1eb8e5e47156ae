import mdn from '@mdn/browser-compat-data' with { type: 'json' };
import ts from 'typescript';

/** @typedef {import('@mdn/browser-compat-data').BrowserName} BrowserName */
/** @typedef {import('@mdn/browser-compat-data').Identifier} Features */

/** @type {Features} */
export const FEATURES = { ...mdn.api.Window, ...mdn.api, ...mdn.javascript.builtins };

/**
 * The interface, class or namespace that declares something, as MDN names it.
 * @param {ts.Node} declaration
 */
function ownerOf({ parent }) {
  const owner = ts.findAncestor(parent, (node) => Reflect.has(node, 'name'));
  const name = ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (owner))?.getText() ?? 'Window';
  return name.replace(/^Readonly|Constructor$/g, '').replace(/^\w+\d\w*Array$/, 'TypedArray');
}

/**
 * MDN lists what a mixin declares under each interface that has it.
 * @param {ts.Type} type
 * @returns {string[]}
 */
function lineageOf(type) {
  const others = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.symbol?.name, ...others.flatMap(lineageOf)];
}

/**
 * @param {Features | undefined} feature
 * @param {string} oldest As in "chrome 92".
 */
export function isMissing(feature, oldest) {
  return !waysToUse(feature, oldest).some((entry) => !entry.prefix && !entry.alternative_name);
}

/**
 * @param {Features | undefined} feature
 * @param {string} oldest
 * @returns {import('@mdn/browser-compat-data').SimpleSupportStatement[]}
 */
function waysToUse(feature, oldest) {
  const [browser, version] = oldest.replace('ios_saf', 'safari_ios').split(' ');
  const support = feature?.__compat?.support[/** @type {BrowserName} */ (browser)];
  return [support ?? { version_added: '0' }].flat().filter((entry) => {
    const since = parseFloat(String(entry.version_added).replace('≤', ''));
    return since <= Number(version) && !entry.flags;
  });
}

/** @type {Map<string, Set<string>>} */
const suspects = new Map();

/**
 * Every name that one of these browsers lacks on anything. Only those are worth asking the compiler about.
 * @param {string[]} browsers
 */
function suspectsIn(browsers) {
  const names =
    suspects.get(browsers.join()) ??
    new Set(
      [FEATURES, ...Object.values(FEATURES)]
        .flatMap((members) => Object.entries(members))
        .filter(([, feature]) => browsers.some((browser) => isMissing(feature, browser)))
        .map(([key]) => key.replace(/_static$/, '')),
    );
  suspects.set(browsers.join(), names);
  return names;
}

/**
 * The properties of a style that a browser reads only with a prefix, which styled-components does not add.
 * @param {string} style
 * @param {string} oldest
 * @returns {string[]} As they must be written.
 */
function missingPrefixes(style, oldest) {
  const names = Array.from(style.matchAll(/([a-z-]+):/g), ([, name = '']) => name);
  return names.flatMap((name) => {
    const feature = mdn.css.properties?.[name];
    const prefix = isMissing(feature, oldest) && waysToUse(feature, oldest).find((way) => way.prefix)?.prefix;
    return prefix && !names.includes(prefix + name) ? [prefix + name] : [];
  });
}

/**
 * Refuses built-ins and browser APIs that a browser lacks, and CSS without the prefixes that it needs, by MDN's data.
 * Its options are browserslist's lines.
 * eslint-plugin-compat and tscompat both miss `AbortSignal.timeout`, tuples and `ref.current?.showModal()`.
 * @type {import('eslint').Rule.RuleModule}
 */
export const inEveryBrowser = {
  meta: {
    schema: {
      type: 'array',
      items: { type: 'string', pattern: '^(chrome|edge|firefox|safari|ios_saf) >= [\\d.]+$' },
    },
  },
  create(context) {
    const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
    /** @type {ts.TypeChecker} */
    const checker = program.getTypeChecker();
    const browsers = context.options.map((line) => line.replace('>= ', ''));
    const names = suspectsIn(browsers);
    return {
      TemplateLiteral(node) {
        const style = node.quasis.map(({ value }) => value.raw).join(' ');
        for (const property of new Set(browsers.flatMap((browser) => missingPrefixes(style, browser))))
          context.report({ node, message: `Some browsers need ${property} as well. See docs/site.md.` });
      },
      Identifier(node) {
        const { name } = node;
        if (!names.has(name)) return;
        const use = esTreeNodeToTSNodeMap.get(node);
        if (ts.findAncestor(use.parent, ts.isPartOfTypeNode)) return;
        const { parent } = use;
        const holder = ts.isBindingElement(parent) ? parent.parent : parent.name === use && parent.expression;
        const type = holder ? checker.getNonNullableType(checker.getTypeAtLocation(holder)) : undefined;
        const symbol =
          type?.getProperty(name) ??
          checker.getShorthandAssignmentValueSymbol(parent) ??
          checker.getSymbolAtLocation(use);
        const builtIn = symbol?.declarations?.find((it) =>
          program.isSourceFileDefaultLibrary(it.getSourceFile()),
        );
        if (!builtIn) return;

        const key = ts.isInterfaceDeclaration(builtIn.parent) ? name : `${name}_static`;
        const feature = [ownerOf(builtIn), ...(type ? lineageOf(type) : [])]
          .map((owner) => (owner === 'Window' ? FEATURES : FEATURES[owner]))
          .map((members) => members?.[key] ?? members?.[name])
          .find(Boolean);
        const lacking = browsers.filter((browser) => isMissing(feature, browser)).join(', ');
        if (lacking)
          context.report({ node, message: `${name} is missing from ${lacking}. See docs/site.md.` });
      },
    };
  },
};
