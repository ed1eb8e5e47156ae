// A browser's translator puts `<font>` elements in the place of text nodes that React still holds. React
// would then update text that nobody sees, and throw when it removes one or inserts beside it. So each
// translated element's own children are remembered, and put back just before React needs them. The
// translator then translates the new text. An element that was never translated is left alone.
import { exchange, involvesFont, rewind, type Children } from './rewind.ts';

export interface TranslationWatch {
  /** Takes the whole translation back, as React needs in order to take over built HTML. */
  undo: () => void;
  /** Called right after a translator has changed the page. */
  onTranslate?: () => void;
}

declare global {
  interface Window {
    arbolitosTranslation?: TranslationWatch;
  }
}

/** Each element's changes, in order, with those to its text nodes among them. */
function byParent(records: MutationRecord[]): Map<Node | null, MutationRecord[]> {
  const formerParents = new Map<Node, Node>();
  for (const { target, removedNodes } of records)
    for (const node of removedNodes) formerParents.set(node, target);
  const groups = new Map<Node | null, MutationRecord[]>();
  for (const record of records) {
    const { type, target } = record;
    const parent = type === 'childList' ? target : (formerParents.get(target) ?? target.parentNode);
    if (!groups.get(parent)?.push(record)) groups.set(parent, [record]);
  }
  return groups;
}

/** Moves no more than it must, since a moved element loses its focus. */
function putBack(parent: Node, { nodes, texts }: Children): void {
  const own = new Set(nodes);
  for (const child of [...parent.childNodes]) if (!own.has(child)) child.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  for (const [node, text] of texts) if (node.nodeValue !== text) node.nodeValue = text;
}

function beforeSetting(node: Node, property: 'nodeValue' | 'textContent', prepare: () => void): void {
  Object.defineProperty(node, property, {
    configurable: true,
    get: () => Reflect.get(Node.prototype, property, node),
    set(value) {
      prepare();
      Reflect.set(Node.prototype, property, value, node);
    },
  });
}

/** Calls `restore` before each thing that React does and that would fail, or show nowhere. */
function intercept(parent: Node, { texts }: Children, restore: () => void): void {
  const { insertBefore, removeChild } = Node.prototype;
  const need = (child: Node | null): void => {
    if (child && child.parentNode !== parent) restore();
  };
  parent.removeChild = (child) => {
    need(child);
    removeChild.call(parent, child);
    return child;
  };
  parent.insertBefore = (node, child) => {
    need(child);
    insertBefore.call(parent, node, child);
    return node;
  };
  beforeSetting(parent, 'textContent', restore);
  for (const node of texts.keys()) beforeSetting(node, 'nodeValue', restore);
}

/** Watches one tree. An observer of the document sees nothing inside a shadow tree, nor the other way round. */
export function startWatching(root: Document | ShadowRoot): TranslationWatch {
  const originals = new WeakMap<Node, Children>();

  function restore(parent: Node): void {
    if (!originals.has(parent)) return;
    note(observer.takeRecords());
    const children = originals.get(parent);
    originals.delete(parent);
    if (children) putBack(parent, children);
    observer.takeRecords();
  }

  function note(records: MutationRecord[]): void {
    for (const [parent, changes] of byParent(records)) {
      const known = parent && originals.get(parent);
      if (!parent || !(known || changes.some(involvesFont))) continue;
      const { start, ...before } = rewind(parent, changes);
      const ownChanges = changes.slice(0, start).filter(({ type }) => type === 'childList');
      if (!known) {
        originals.set(parent, before);
        intercept(parent, before, () => restore(parent));
      } else if (ownChanges.length > 0) {
        // The page added or removed a child that needed no help. The translator starts afresh with it.
        for (const { removedNodes, addedNodes, nextSibling } of ownChanges)
          known.nodes = exchange(known.nodes, removedNodes, addedNodes, nextSibling);
        known.texts = new Map([...before.texts, ...known.texts]);
        restore(parent);
      }
    }
  }

  const watch: TranslationWatch = {
    undo() {
      for (const { parentNode } of root.querySelectorAll('font')) if (parentNode) restore(parentNode);
    },
  };
  let hasMetTranslator = false;
  const observer = new MutationObserver((records) => {
    // A page that loads makes thousands of records, and one look is quicker than reading them.
    if (!hasMetTranslator && !root.querySelector('font')) return;
    const isTranslation = records.some(involvesFont);
    if ((hasMetTranslator ||= isTranslation)) note(records);
    if (isTranslation) watch.onTranslate?.();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  return watch;
}

/** Keeps React working on a page that the browser translates. It must start before the translator does. */
export function watchTranslation(): TranslationWatch {
  return (window.arbolitosTranslation ??= startWatching(document));
}
