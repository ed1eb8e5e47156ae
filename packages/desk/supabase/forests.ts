import { publicFileUrl } from '@arbolitos/domain/donations/treeRow.ts';
import { FOREST_PICTURES_BUCKET } from '@arbolitos/domain/forests/records.ts';
import * as z from 'zod/mini';
import { deskForestRowSchema, type ForestsDesk } from '../port/forests.ts';
import type { Connection } from './Connection.ts';

export function createForests({ list, one, upload, url }: Connection): ForestsDesk {
  const forest = z.pipe(
    deskForestRowSchema,
    z.transform((row) => ({
      ...row,
      pictureUrl: publicFileUrl(FOREST_PICTURES_BUCKET, row.picturePath, url),
      logoUrl: publicFileUrl(FOREST_PICTURES_BUCKET, row.logoPath, url),
    })),
  );

  return {
    list: list('desk_forests', forest),
    get: (id) => one('desk_forests', forest, id),
    save: ({ newPicture: jpeg, newLogo: png, ...draft }, seen) =>
      upload(
        'forest',
        { draft: JSON.stringify({ ...draft, seen }), ...(jpeg && { jpeg }), ...(png && { png }) },
        forest,
      ),
  };
}
