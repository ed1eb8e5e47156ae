import { parseTreeId, treeIdInLink } from '@arbolitos/domain/donations/codes.ts';
import type { FieldTree } from '../../../port/field.ts';

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();

/** Keeps where an old ID is parted, since `1-23` and `12-3` may be two trees. */
const spelling = (id: string): string =>
  plain(id)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? '';

/** As people misread it. */
const loosely = (text: string): string =>
  spelling(text).replace(/-/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');

/** The one tree that an ID, an old ID or a link names. With `isExact`, no misreading of an old ID is allowed for. */
export function findTree<Tree extends FieldTree>(
  trees: Tree[],
  typed: string,
  isExact = false,
): Tree | undefined {
  const [id, text] = [parseTreeId(typed), treeIdInLink(typed)];
  const only = (form: (id: string) => string): Tree | undefined => {
    const wanted = form(text);
    const found = trees.filter(({ oldId }) => wanted && oldId && form(oldId) === wanted);
    return found.length === 1 ? found[0] : undefined;
  };
  return trees.find((tree) => tree.id === id) ?? only(spelling) ?? (isExact ? undefined : only(loosely));
}

/** Those with the text somewhere in an ID or in their name. */
export function searchTrees<Tree extends FieldTree>(trees: Tree[], typed: string): Tree[] {
  const wanted = loosely(treeIdInLink(typed));
  if (!wanted) return trees;
  return trees.filter(({ id, oldId, name }) =>
    [id, oldId, name].some((text) => text && loosely(text).includes(wanted)),
  );
}
