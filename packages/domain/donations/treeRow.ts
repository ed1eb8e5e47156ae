import type * as z from 'zod/mini';
import type { PublicTree } from './api.ts';
import type { foundTreeRow } from './shapes.ts';

export type TreeRow = z.infer<typeof foundTreeRow>;

export const TREE_PHOTOS_BUCKET = 'tree-photos';

export function publicFileUrl(bucket: string, filePath: string | null, supabaseUrl: string): string | null {
  const path = filePath?.split('/').map(encodeURIComponent).join('/');
  return path ? `${supabaseUrl}/storage/v1/object/public/${bucket}/${path}` : null;
}

export function photoUrlOf(photoPath: string | null, supabaseUrl: string): string | null {
  return publicFileUrl(TREE_PHOTOS_BUCKET, photoPath, supabaseUrl);
}

export function withPhotoUrl<Row extends { photoPath: string | null }>(
  { photoPath, ...row }: Row,
  supabaseUrl: string,
): Omit<Row, 'photoPath'> & { photoUrl: string | null } {
  return { ...row, photoUrl: photoUrlOf(photoPath, supabaseUrl) };
}

export function publicTreeOf({ life, ...tree }: TreeRow, supabaseUrl: string): PublicTree {
  const shown = withPhotoUrl(tree, supabaseUrl);
  if (!life) return shown;
  return {
    ...shown,
    life: { ...life, events: life.events.map((event) => withPhotoUrl(event, supabaseUrl)) },
  };
}
