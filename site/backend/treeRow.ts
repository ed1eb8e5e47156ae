// The head of a tree's page has this file too, so that the database is asked while the scripts arrive.
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { parseTreeId, treeIdInLink } from '@arbolitos/domain/donations/codes.ts';
import type { TreeRow } from '@arbolitos/domain/donations/treeRow.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { askSql } from './askSql.ts';

declare global {
  /** The look-up that the page's head began. It has `found` once the tree has come. */
  var arbolitosTree: { typed: string; row: Promise<TreeRow | null>; found?: TreeRow | null } | undefined;
}

const OLD_ID_MAX_LENGTH = 100;

/** The tree of the link that opened this page, if it came before React did. */
export function rowAtHand(): { typed: string; row: TreeRow } | undefined {
  const early = globalThis.arbolitosTree;
  return early?.found ? { typed: early.typed, row: early.found } : undefined;
}

export function forgetEarlyRow(): void {
  globalThis.arbolitosTree = undefined;
}

/** What is not one of our IDs may still be that of a tree from before this site, so the database is asked. */
export function loadTreeRow(typed: string): Promise<TreeRow | null> {
  const early = globalThis.arbolitosTree;
  forgetEarlyRow();
  if (early?.typed === typed) return early.row;
  const oldId = cleanLine(treeIdInLink(typed).normalize('NFKC').slice(0, OLD_ID_MAX_LENGTH));
  return askSql('find_tree', { tree_id: parseTreeId(typed), typed: oldId }) as Promise<TreeRow | null>;
}

/** Gives nothing if there is no tree. The page reports a failure, once it is there to do so. */
export async function askEarly(): Promise<TreeRow | null> {
  const typed = new URLSearchParams(location.search).get('id');
  if (!typed) return null;
  const early: NonNullable<typeof arbolitosTree> = { typed, row: loadTreeRow(typed) };
  globalThis.arbolitosTree = early;
  // A phone is slow to read its time zones, and has nothing else to do yet.
  setTimeout(() => dayInMexico(new Date()));
  early.found = await early.row.catch(() => null);
  return early.found;
}
