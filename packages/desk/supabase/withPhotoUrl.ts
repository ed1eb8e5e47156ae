import { photoUrlOf } from '@arbolitos/domain/donations/treeRow.ts';

/** The database knows a photo's path, and not its address. */
export function withPhotoUrl<Row extends { photoPath: string | null }>(
  { photoPath, ...row }: Row,
  url: string,
): Omit<Row, 'photoPath'> & { photoUrl: string | null } {
  return { ...row, photoUrl: photoUrlOf(photoPath, url) };
}
