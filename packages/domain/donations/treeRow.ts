import type * as z from 'zod/mini';
import type { PublicTree } from './api.ts';
import type { treeRow } from './shapes.ts';

export type TreeRow = z.infer<typeof treeRow>;

export const TREE_PHOTOS_BUCKET = 'tree-photos';

export function photoUrlOf(photoPath: string | null, supabaseUrl: string): string | null {
  const path = photoPath?.split('/').map(encodeURIComponent).join('/');
  return path ? `${supabaseUrl}/storage/v1/object/public/${TREE_PHOTOS_BUCKET}/${path}` : null;
}

export function publicTreeOf({ photoPath, ...tree }: TreeRow, supabaseUrl: string): PublicTree {
  return { ...tree, photoUrl: photoUrlOf(photoPath, supabaseUrl) };
}
