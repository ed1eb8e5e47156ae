import { parseTreeId, treeIdInLink } from '@arbolitos/domain/donations/codes.ts';
import { withPhotoUrl } from '@arbolitos/domain/donations/treeRow.ts';
import * as z from 'zod/mini';
import type { Desk } from '../port/api.ts';
import { deskTreeRowSchema, plantingSchema, waitingTreesSchema } from '../port/planting.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';
import { donationSearchedFor } from './searchedFor.ts';

const MAILED = { mailed: z.optional(z.number()) };

export function createPlantings({ call, list, one, callAndTidy }: Connection): Desk['plantings'] {
  return {
    waiting: () => call('desk_waiting_trees', {}, z.array(waitingTreesSchema)),
    list: list('desk_plantings', plantingSchema),
    get: (id) => one('desk_plantings', plantingSchema, id),
    record: ({ key, projectSlug: project, count, allowExtra, forestId: forest }, details) =>
      call(
        'desk_start_planting',
        { key, project, tree_count: count, details: { ...details, allowExtra }, forest },
        plantingSchema,
      ),
    reserve: ({ key, projectSlug: project, count, forestId: forest }) =>
      call('desk_start_planting', { key, project, tree_count: count, forest }, plantingSchema),
    plantReserved: (id, details) => call('desk_plant_reserved', { planting_id: id, details }, plantingSchema),
    correct: (id, details, seen, telling) =>
      call(
        'desk_correct_planting',
        { planting_id: id, details: { ...details, seen, ...telling } },
        z.extend(plantingSchema, MAILED),
      ),
    undo: (id) => callAndTidy('desk_undo_planting', { planting_id: id }, z.nullable(plantingSchema)),
    release: (id) => callAndTidy('desk_release_planting', { planting_id: id }, NO_ANSWER),
    notify: (id) => call('desk_notify_planting', { planting_id: id }, plantingSchema),
  };
}

export function createTrees({ call, list, one, upload, callAndTidy, url }: Connection): Desk['trees'] {
  const tree = z.pipe(
    z.extend(deskTreeRowSchema, MAILED),
    z.transform(({ pastLives, ...row }) => ({
      ...withPhotoUrl(row, url),
      pastLives: pastLives?.map((life) => withPhotoUrl(life, url)),
    })),
  );
  const trees = list('desk_trees', tree, donationSearchedFor);

  return {
    async list(query = {}) {
      const search = treeIdInLink(query.search ?? '');
      const id = parseTreeId(search);
      const named = id ? await trees({ ...query, search: '', filter: { ...query.filter, id } }) : null;
      // One in thirty-two of all names and starts of IDs with eight symbols passes for a whole ID.
      return named?.items.length ? named : trees({ ...query, search });
    },
    async find(typed) {
      const id = parseTreeId(typed);
      const found = id && (await trees({ filter: { id } })).items[0];
      // An old ID may happen to read as one of ours.
      return found || one('desk_trees', tree, treeIdInLink(typed));
    },
    plant: (id, details, seen, telling) =>
      call('desk_plant_tree', { tree_id: id, details: { ...details, seen, ...telling } }, tree),
    setPhoto: (treeId, jpeg) => upload('photo', { jpeg, treeId }, tree),
    removePhoto: (id) => callAndTidy('desk_set_photo', { tree_id: id }, tree),
    setNameHidden: (id, hidden) => call('desk_hide_tree_name', { tree_id: id, hidden }, tree),
  };
}
