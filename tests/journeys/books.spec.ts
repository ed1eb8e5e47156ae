import { readXlsx } from 'hucre/xlsx';
import { readFile } from 'node:fs/promises';
import { test } from '../support/atDesk.ts';
import { expect, PHONE } from '../support/journey.ts';

test.use({ viewport: PHONE });

test("a treasurer records an event's fee, and finds it in its month's statement and workbook", async ({
  page,
  staff,
}) => {
  await staff.open();
  await staff.follow('Libros');
  await staff.follow('Movimientos');
  await staff.follow('Registrar otro ingreso');
  await staff.field('Concepto').fill('=Jornada de reforestación');
  await staff.field('Monto').fill('$96,000.50');
  await staff.field('Nombre').fill('Tostadores del Cerro');
  await staff.field('Fecha en que llegó').fill('2009-04-30');
  await staff.press('Registrar');
  await staff.sees('Ingreso registrado');

  await page.goto('/admin?view=statement&month=2009-04');
  await expect(page.getByRole('row', { name: /^Evento/ })).toContainText('96,000.50');
  const [file] = await Promise.all([page.waitForEvent('download'), staff.press('Libro de Excel')]);
  const [, movements] = (await readXlsx(await readFile(await file.path()))).sheets;
  expect(movements!.rows.slice(1)).toEqual([
    expect.arrayContaining([new Date('2009-04-30'), 96_000.5, '=Jornada de reforestación']),
  ]);
});
