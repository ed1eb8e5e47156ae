import { FOREST_KINDS } from '@arbolitos/domain/forests/kinds.ts';
import { forestPageRow } from '@arbolitos/domain/forests/shapes.ts';
import { expect, test } from '../../support/backend.ts';

const SLUGS = ['dia-de-las-madres', 'tostadores-del-cerro', 'los-30-de-renata'];

test('a new database has an open, listed forest of each kind, and its books agree', async ({ backend }) => {
  const { visitor, service, sql } = backend;
  const pages = await Promise.all(
    SLUGS.map(async (slug) =>
      forestPageRow.parse((await visitor.rpc('forest_page', { slug }).throwOnError()).data),
    ),
  );
  expect(pages).toMatchObject(FOREST_KINDS.map((kind) => ({ kind, isOpen: true, isListed: true })));
  for (const { trees } of pages) expect(trees).toBeGreaterThan(0);
  const [campaign, company] = pages;
  expect(campaign!.endsOn).toMatch(/-05-10$/);
  expect(campaign!.daysLeft).toBeGreaterThan(28);

  const logo = await fetch(
    visitor.storage.from('forest-pictures').getPublicUrl(company!.logoPath!).data.publicUrl,
  );
  expect(logo.headers.get('Content-Type')).toBe('image/png');
  expect(await sql(`select balance::integer from gift_codes where code = 'CAFE01'`)).toEqual([
    { balance: 0 },
  ]);
  await service.rpc('queue_forest_mail').throwOnError();
  expect(await sql(`select kind from outbox where recipient like 'donante%'`)).toEqual([]);
  expect((await service.rpc('check_invariants').throwOnError()).data).toEqual({});
});
