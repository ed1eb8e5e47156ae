import { Grove } from '../backend/figures/grove.ts';
import { Plot } from '../backend/figures/plot.ts';
import { expect, test } from '../support/backend.ts';
import { behindLock } from './behindLock.ts';

test('a gift that is planted while it is being moved takes its trees to its new forest', async ({
  backend,
}) => {
  const [from, to] = await Promise.all([new Grove(backend).open(), new Grove(backend).open()]);
  const plot = await new Plot(backend).reserve(5);
  await from.take(plot.gift);
  const plant = `update trees set planted_on = '2020-07-01' where planting_id = '${plot.planting}'`;
  await behindLock(backend, { table: 'audit_log', count: 1, meanwhile: plant }, () =>
    backend.sql(
      `do $$ begin
         update donations set forest_id = '${to.id}' where id = '${plot.gift}';
         lock audit_log in row exclusive mode;
       end $$`,
    ),
  );
  expect(await from.page()).toMatchObject({ trees: 0, planted: null });
  expect(await to.page()).toMatchObject({ trees: 5, planted: { trees: 5 } });
});
