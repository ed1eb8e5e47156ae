import type { Dependencies } from '../core/dependencies.ts';

/** Their names must fit in one address. */
const AT_ONCE = 100;

/** A file stays on the list until it is gone, so what fails now is deleted by a later call. */
export async function deleteDiscardedFiles({ database }: Dependencies): Promise<void> {
  const list = () => database.from('discarded_files');
  for (;;) {
    const { data } = await list().select().limit(AT_ONCE).throwOnError();
    const bucket = data[0]?.bucket;
    if (!bucket) return;
    const paths = data.filter((file) => file.bucket === bucket).map(({ path }) => path);
    const { error } = await database.storage.from(bucket).remove(paths);
    if (error) throw new Error(`Deleting files from ${bucket} failed: ${error.message}`);
    const { count } = await list()
      .delete({ count: 'exact' })
      .eq('bucket', bucket)
      .in('path', paths)
      .throwOnError();
    if (!count) return;
  }
}
