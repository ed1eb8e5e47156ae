import { photoUrlOf, withPhotoUrl } from '@arbolitos/domain/donations/treeRow.ts';
import * as z from 'zod/mini';
import {
  countRowSchema,
  crewMemberSchema,
  deadTreeSchema,
  dueVisitSchema,
  heldRecordRowSchema,
  visitRowSchema,
  type CareDesk,
} from '../port/care.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';

export function createCare({ call, callAndTidy, list, url }: Connection): CareDesk {
  const visit = z.pipe(
    visitRowSchema,
    z.transform((row) => withPhotoUrl(row, url)),
  );
  const count = z.pipe(
    countRowSchema,
    z.transform(({ photoPaths, ...row }) => ({
      ...row,
      photoUrls: photoPaths.flatMap((path) => photoUrlOf(path, url) ?? []),
    })),
  );
  const heldRecord = z.pipe(
    heldRecordRowSchema,
    z.transform(({ sent, standing, ...row }) => ({
      ...row,
      sent: withPhotoUrl(sent, url),
      standing: standing && withPhotoUrl(standing, url),
    })),
  );

  return {
    visits: list('desk_visits', visit),
    counts: list('desk_counts', count),
    setVisitWithdrawn: (id, withdrawn) =>
      callAndTidy('desk_withdraw_visit', { visit_id: id, withdrawn }, NO_ANSWER),
    setCountWithdrawn: (id, withdrawn) => call('desk_withdraw_count', { count_id: id, withdrawn }, NO_ANSWER),
    undoTree: (treeId) => callAndTidy('desk_undo_tree', { tree_id: treeId }, NO_ANSWER),
    due: list('desk_due_visits', dueVisitSchema),
    toReplace: list('desk_trees_to_replace', deadTreeSchema),
    replace: (treeIds) => call('desk_replace_trees', { tree_ids: treeIds }, z.number()),
    held: list('desk_held_records', heldRecord),
    decide: (id, choice) => callAndTidy('desk_decide_record', { record_id: id, choice }, NO_ANSWER),
    crew: (plantingId) => call('desk_crew', { planting_id: plantingId }, z.array(crewMemberSchema)),
    give: (batch, member, given) => call('desk_give_batch', { batch, member, given }, NO_ANSWER),
  };
}
