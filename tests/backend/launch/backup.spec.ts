import { startBackend } from '@arbolitos/local/startBackend.ts';
import { renderMail } from '@arbolitos/server/documents/mailTemplates.ts';
import { expect, test } from '@playwright/test';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestFile, uploadFile } from '../../../scripts/operations/backup/format.ts';
import { readManifest } from '../../../scripts/operations/backup/readManifest.ts';
import { restoreBackup } from '../../../scripts/operations/backup/restoreBackup.ts';
import { withStore } from '../../../scripts/operations/backup/store.ts';
import { temporaryFolder, withHelpers, type TestBackend } from '../../support/backend.ts';
import { ROOT } from '../../support/processes.ts';
import { PAID_ONCE, World } from '../donations/support.ts';
import { ageMail, expectNoLinksInSentMail, runRetention } from '../books/retention.ts';
import { expectReadBack, rowsIn } from './readBack.ts';
import { contentsOf, runOperation } from './support.ts';

// Each test goes on with the data folder of the one before, since making a database is slow.
test.describe.configure({ mode: 'serial', timeout: 300_000 });

const RELEASES_DIR = join(ROOT, 'tests/fixtures/backups');
const RELEASES = readdirSync(RELEASES_DIR).filter((name) => /^\d/.test(name));

let scratch: string;
let lastContents: unknown;
const inScratch = (name: string) => join(scratch, name);

async function withBackend<Result>(dataDir: string, work: (backend: TestBackend) => Promise<Result>) {
  const backend = await startBackend({ port: 0, dataDir, timers: false });
  return withHelpers(backend).then(work).finally(backend.stop);
}

async function succeeds(name: string, dataDir: string, folder: string): Promise<void> {
  const { code, output } = await runOperation(name, { DATA_DIR: dataDir }, folder);
  expect(code, output).toBe(0);
}

test.beforeAll(() => void (scratch = temporaryFolder()));
test.afterAll(() => rmSync(scratch, { recursive: true }));

for (const release of RELEASES) {
  test(`the backup of ${release} opens under today's migrations, and the site goes on from it`, async () => {
    const folder = join(RELEASES_DIR, release);
    // In this process, which is quicker. The next test runs the command.
    await withStore({ DATA_DIR: inScratch(release) }, { mayBeNew: true }, (store) =>
      restoreBackup(store, folder, readManifest(folder)),
    );
    await withBackend(inScratch(release), async (backend) => {
      const world = new World(backend);
      await expectReadBack(folder, world);

      const mails = await backend.sql<{ kind: string; payload: unknown; pruned_at: unknown }>(
        'select * from outbox',
      );
      expect(mails).toHaveLength(rowsIn(folder, 'public.outbox').length);
      for (const { kind, payload } of mails.filter(({ pruned_at }) => !pruned_at)) {
        expect(() => renderMail(kind, payload, { language: 'es', siteUrl: '' }), kind).not.toThrow();
      }
      await expectNoLinksInSentMail(backend);

      const paid = () => backend.sql('select * from donations where tree_count > 0 order by id');
      // These stand-ins know nothing of the backup's checkouts.
      await backend.sql('update donations set next_check_at = null');
      await backend.sql('delete from private.rereadings');
      const before = await paid();
      await ageMail(backend, '91 days');
      await runRetention(backend);
      expect(
        await backend.sql(`select kind from outbox where status <> 'pending' and pruned_at is null`),
      ).toEqual([]);
      expect(await paid()).toEqual(before);

      expect(await world.books(await world.donate())).toEqual(PAID_ONCE);
      lastContents = await contentsOf(backend);
    });
  });
}

test('a restore gives back every row and upload', async () => {
  await succeeds('backup', inScratch(RELEASES.at(-1)!), inScratch('backup'));
  await succeeds('restore', inScratch('copy'), inScratch('backup'));
  const backend = await startBackend({ port: 0, dataDir: inScratch('copy'), timers: false });
  expect(await contentsOf(backend).finally(backend.stop)).toEqual(lastContents);
});

test('a backup that is short of an upload, from a later version or unfinished is refused', () => {
  const folder = inScratch('backup');
  const manifest = readManifest(folder);
  writeFileSync(uploadFile(folder, manifest.uploads[0]!.sha256), 'cut short');
  expect(() => readManifest(folder)).toThrow(`${manifest.uploads[0]!.name} is missing or damaged`);

  for (const change of [{ format: manifest.format + 1 }, { migrations: ['99990000000001_later.sql'] }]) {
    writeFileSync(manifestFile(folder), JSON.stringify({ ...manifest, ...change }));
    expect(() => readManifest(folder)).toThrow('later version');
  }
  rmSync(manifestFile(folder));
  expect(() => readManifest(folder)).toThrow('not a finished backup');
});
