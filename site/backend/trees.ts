/** Both reject when the backend does not answer. */
import type { Leaderboard, TreeSearch } from '@arbolitos/domain/donations/api.ts';
import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { publicTreeOf } from '@arbolitos/domain/donations/treeRow.ts';
import { askSql } from './askSql.ts';
import { SUPABASE_URL } from './connection.ts';
import { loadTreeRow, rowAtHand } from './treeRow.ts';

export async function findTree(typed: string): Promise<TreeSearch> {
  const row = await loadTreeRow(typed);
  if (row) return { outcome: 'found', tree: publicTreeOf(row, SUPABASE_URL) };
  return { outcome: parseTreeId(typed) ? 'unknown' : 'mistyped' };
}

export function treeAtHand(): { typed: string; search: TreeSearch } | undefined {
  const early = rowAtHand();
  if (!early) return undefined;
  return { typed: early.typed, search: { outcome: 'found', tree: publicTreeOf(early.row, SUPABASE_URL) } };
}

export async function loadLeaderboard(): Promise<Leaderboard> {
  return (await askSql('leaderboard')) as Leaderboard;
}
