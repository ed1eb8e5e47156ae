import { publicFileUrl } from '@arbolitos/domain/donations/treeRow.ts';
import { FOREST_PICTURES_BUCKET } from '@arbolitos/domain/forests/records.ts';
import * as z from 'zod/mini';
import {
  creditedPlantingSchema,
  deskForestRowSchema,
  namedForestSchema,
  type ForestChange,
  type ForestsDesk,
} from '../port/forests.ts';
import { waitingTreesSchema } from '../port/planting.ts';
import { waitingSchema } from '../port/today.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';

const argumentsOf = ({ from, to }: ForestChange): { to_forest?: string; seen_forest?: string } => ({
  to_forest: to ?? undefined,
  seen_forest: from ?? undefined,
});

export function createForests({ call, list, one, upload, url }: Connection): ForestsDesk {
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
    setClosed: (id, closed) => call('desk_close_forest', { forest_id: id, closed }, forest),
    setHidden: (id, hidden) => call('desk_hide_forest', { forest_id: id, hidden }, forest),
    review: (id, approved, { title, story }) =>
      call('desk_review_forest', { forest_id: id, approved, seen_title: title, seen_story: story }, forest),
    toReview: () => call('desk_forests_to_review', {}, waitingSchema),
    waitingTrees: (id) => call('desk_waiting_in_forest', { forest: id }, z.array(waitingTreesSchema)),
    creditOf: (id) => call('desk_planting_credit', { planting_id: id }, z.nullable(namedForestSchema)),
    credit: (id, change) =>
      call('desk_credit_planting', { planting_id: id, ...argumentsOf(change) }, NO_ANSWER),
    creditedPlantings: (id) =>
      call('desk_credited_plantings', { forest: id }, z.array(creditedPlantingSchema)),
    moveGift: (id, change) => call('desk_move_gift', { donation_id: id, ...argumentsOf(change) }, NO_ANSWER),
  };
}
