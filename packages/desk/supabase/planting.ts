import { parseTreeId, treeIdInLink } from '@arbolitos/domain/donations/codes.ts';
import { photoUrlOf } from '@arbolitos/domain/donations/treeRow.ts';
import type { DeskTree, PlantingsDesk, TreeFilter, TreesDesk, TreesWanted } from '../port/planting.ts';
import type { Connection } from './Connection.ts';
import { donationSearchedFor } from './searchedFor.ts';

type TreeRow = Omit<DeskTree, 'photoUrl'> & { photoPath: string | null };

export function createPlantings(connection: Connection): PlantingsDesk {
  const argumentsOf = ({ key, projectSlug, count }: TreesWanted) => ({
    key,
    project: projectSlug,
    tree_count: count,
  });
  return {
    waiting: () => connection.call('desk_waiting_trees'),
    list: connection.list('desk_plantings'),
    get: (id) => connection.one('desk_plantings', id),
    record: (wanted, details) => connection.call('desk_start_planting', { ...argumentsOf(wanted), details }),
    reserve: (wanted) => connection.call('desk_start_planting', argumentsOf(wanted)),
    plantReserved: (id, details) => connection.call('desk_plant_reserved', { planting_id: id, details }),
    correct: (id, details) => connection.call('desk_correct_planting', { planting_id: id, details }),
    undo: (id) => connection.callAndTidy('desk_undo_planting', { planting_id: id }),
    release: (id) => connection.callAndTidy('desk_release_planting', { planting_id: id }),
    notify: (id) => connection.call('desk_notify_planting', { planting_id: id }),
  };
}

export function createTrees(connection: Connection): TreesDesk {
  const treeOf = ({ photoPath, ...tree }: TreeRow): DeskTree => ({
    ...tree,
    photoUrl: photoUrlOf(photoPath, connection.url),
  });
  const rows = connection.list<TreeRow, TreeFilter & { id?: string }>('desk_trees', (search) => {
    // One name in thirty-two of eight letters would pass for an ID without its prefix.
    const id = /arb|\d/i.test(search) && parseTreeId(search);
    return id ? { id } : donationSearchedFor(search);
  });

  return {
    async list(query) {
      const { items, next } = await rows({ ...query, search: treeIdInLink(query?.search ?? '') });
      return { items: items.map(treeOf), next };
    },
    async find(typed) {
      const id = parseTreeId(typed);
      const byOldId = () => connection.one<TreeRow>('desk_trees', treeIdInLink(typed));
      // An old ID may happen to read as one of ours.
      return treeOf((id && (await rows({ filter: { id } })).items[0]) || (await byOldId()));
    },
    plant: (id, details) =>
      connection.call<TreeRow>('desk_plant_tree', { tree_id: id, details }).then(treeOf),
    setPhoto: (treeId, jpeg) => connection.upload<TreeRow>('photo', { jpeg }, { treeId }).then(treeOf),
    removePhoto: (id) => connection.callAndTidy<TreeRow>('desk_set_photo', { tree_id: id }).then(treeOf),
    setNameHidden: (id, hidden) =>
      connection.call<TreeRow>('desk_hide_tree_name', { tree_id: id, hidden }).then(treeOf),
  };
}
