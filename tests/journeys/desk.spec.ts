import { writeXlsx } from 'hucre/xlsx';
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { fileOf, phonePhoto, test } from '../support/atDesk.ts';
import { TREE_ID } from '../support/Donor.ts';
import { expect, uniqueEmail } from '../support/journey.ts';

test('a photo tree is given, planted, photographed through a lost connection, and reaches its donor', async ({
  page,
  visit,
  donor,
  staff,
  mailTo,
  problems,
}) => {
  await visit('/donar');
  await donor.namedTrees('Chela');
  await donor.payAtStripe();
  const treeId = (await donor.link(TREE_ID).textContent())!;

  await staff.open();
  await staff.follow('Plantar');
  await staff.follow('Árboles');
  await staff.field('ID del árbol').fill(treeId.toLowerCase().replaceAll('-', ' '));
  await staff.press('Abrir árbol');
  await page.getByText('Registrar como plantado', { exact: true }).click();
  await staff.field('Proyecto').selectOption('patamban');
  await staff.field('Especie').fill('Pino michoacano');
  await staff.press('Guardar');
  await staff.sees('Falta su foto');

  await staff.field('Elegir de la galería').setInputFiles(fileOf('foto.jpg', '<html>', 'image/jpeg'));
  await staff.sees(/no es una foto/);

  problems.expect(/ERR_FAILED/);
  await page.route('**/desk-files/photo', (route) => route.abort());
  await staff.field('Tomar foto').setInputFiles(await phonePhoto());
  await staff.sees('1 foto sin enviar.');
  await page.reload();
  await staff.sees('1 foto sin enviar.');
  await page.unrouteAll();
  await staff.press('Enviar ahora');
  await staff.sees('Foto enviada.');

  await staff.follow('Ir a su plantación');
  await staff.press('Enviar los avisos');
  await staff.press('Sí, enviar los avisos');
  await staff.sees('Donantes avisados');

  const [mail] = await mailTo(donor.email, { text: 'Pino michoacano' });
  await visit(new RegExp(`/mis-arbolitos\\?id=${treeId}`).exec(mail!.text!)![0]);
  const photo = page.getByRole('img', { name: 'Foto de Chela' });
  await expect(photo).toBeVisible();
  const stored = await page.request.get((await photo.getAttribute('src'))!);
  const { width, height, exif } = await sharp(await stored.body()).metadata();
  expect({ width, height, exif }).toEqual({ width: 1200, height: 1600, exif: undefined });
});

test('a reserved batch gets tags that the desk reads, and a sheet that is checked and imported', async ({
  page,
  staff,
}) => {
  // Older than any other journey's trees, so that the reservation takes these two.
  await staff.open('?view=history');
  await staff.import(
    `Donante;Correo;Fecha de donación;Árboles;Fecha de plantación\nAna;${uniqueEmail()};01/02/2001;2;`,
  );
  await staff.follow('Plantar');
  await staff.follow('Apartar para el campo');
  await staff.field('Proyecto').selectOption('patamban');
  await staff.field('Cuántos árboles').fill('2');
  await staff.press('Apartar');
  const [headings, ...rows] = (await staff.download('Descargar hoja para llenar')).trim().split('\r\n');
  const ids = rows.map((row) => /ARB-\w{4}-\w{4}/.exec(row)![0]);
  expect(ids).toHaveLength(2);

  await staff.follow('Etiquetas para imprimir');
  const code = page.getByRole('img', { name: new RegExp(`QR.*${ids[1]}`) });
  const tag = await page.getByRole('listitem').filter({ has: code }).screenshot();
  await staff.follow('Plantar');
  await staff.follow('Árboles');
  await staff.field('Leer una etiqueta').setInputFiles(fileOf('tag.png', tag, 'image/png'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(ids[1]!);
  await page.goBack();

  await staff.follow('Subir hoja');
  const filledWith = (day: string) =>
    [headings, ...ids.map((id) => `${id},,Patamban,${day},Encino,`)].join('\r\n');
  await staff.preview(filledWith('08/30/2025'));
  await staff.sees(/Fila 3.*08\/30\/2025/);
  await expect(page.getByRole('button', { name: 'Importar' })).toHaveCount(0);
  await staff.preview(filledWith('03/08/2025'));
  await staff.sees('3 de agosto de 2025');
  await staff.press('Importar');
  await staff.sees('Listo: se guardaron 2 árboles.');
});

test('an article outlives a reload and an ended login, and is published with a report', async ({
  page,
  visit,
  staff,
  service,
}) => {
  const title = `Lluvias ${randomUUID().slice(0, 8)}`;
  try {
    await staff.open('?view=article');
    await staff.field('Título (opcional)').fill(title);
    await staff.field('Texto (opcional)').fill('## Qué llevar\n\nBotas <b>altas</b>');
    await staff.field('Resumen (opcional)').fill('Empieza la temporada.');
    await staff.field('Autor (opcional)').fill('Ana Ruiz');
    await staff.field('Añadir imagen').setInputFiles(await phonePhoto());
    await expect(page.getByRole('img', { name: 'Imagen del artículo' })).toBeVisible();
    await page.reload();
    await staff.press('Vista previa');
    await expect(page.getByRole('heading', { name: 'Qué llevar' })).toBeVisible();
    await staff.press('Seguir editando');

    await staff.field('Visible en el sitio').check();
    await page.evaluate(() => localStorage.removeItem('arbolitos-desk-session'));
    await staff.press('Guardar y publicar');
    await staff.sees(/Tu sesión terminó/);
    await staff.signIn();
    await staff.press('Guardar y publicar');
    await staff.sees('Editar artículo');

    await staff.follow('Publicar');
    await staff.follow('Informes');
    await staff.field('Archivo PDF').setInputFiles('supabase/sample/reports/informe-anual-2024.pdf');
    await staff.field('Título').fill(title);
    await staff.press('Publicar informe');
    await expect(page.getByRole('list', { name: 'Informes' })).toContainText(title);

    await visit('/nosotros/transparencia');
    await expect(page.getByRole('link', { name: new RegExp(title) })).toBeVisible();
    await visit('/nosotros/blog');
    await page.getByRole('link', { name: new RegExp(title) }).click();
    await staff.sees('Botas <b>altas</b>');
    await expect(page.getByRole('article').locator('header img')).toHaveJSProperty('naturalHeight', 1600);
  } finally {
    await Promise.all(
      ['blog_articles', 'reports'].map((table) =>
        service.from(table).delete().eq('title', title).throwOnError(),
      ),
    );
  }
});

test('5,000 rows of history are imported once and exported whole', async ({ staff }) => {
  const email = uniqueEmail();
  const batch = randomUUID().slice(0, 8);
  const oldIds = Array.from({ length: 5000 }, (_, index) => `V${batch}-${index}`);
  const csv = [
    'ID;Donante;Correo;Proyecto;Fecha de plantación;Especie;Lugar',
    ...oldIds.map((id) => `${id};María Ñúñez;${email};Patamban;30/08/2019;Encino;=1+1`),
  ].join('\r\n');

  await staff.open('?view=history');
  await staff.import(csv);
  await staff.sees('Listo: se guardaron 5,000 árboles.');
  await staff.preview(csv);
  await staff.sees(/Este archivo no cambia nada/);

  await staff.follow('Plantar');
  await staff.follow('Árboles');
  await staff.field('Nombre del árbol o correo').fill(email);
  await staff.press('Buscar');
  const exported = await staff.download('Descargar lista (CSV)');
  const rows = exported.trim().split('\r\n').slice(1);
  expect(exported[0]).toBe('\uFEFF');
  expect(rows.map((row) => /V\w{8}-\d+/.exec(row)?.[0]).sort()).toEqual(oldIds.sort());
  expect(rows.filter((row) => !row.includes('María Ñúñez') || /,"?=/.test(row))).toEqual([]);
});

test("someone else's workbook is imported as staff say its columns are, and never in dollars", async ({
  page,
  staff,
}) => {
  const email = uniqueEmail();
  const workbookIn = async (currency: string) => {
    const day = new Date('2019-02-14');
    const rows = [
      ['Donantes de 2019'],
      ['Nombre', 'Apellido', 'Correo', 'Fecha', 'Plantado', 'Cantidad', 'Monto', 'Moneda', 'Estado', 'Notas'],
      ['Ana', 'Ruiz', email, day, day, 100, 3500, 'MXN', 'Pagado', 'Llamar'],
      ['Luis', 'Peña', email, day, day, null, 70.5, currency, 'Pagado'],
      ['Eva', 'Paz', email, day, day, 5, 175, 'MXN', 'Reembolsado'],
      ['Total', null, null, null, null, 105, 3745.5],
    ];
    const sheets = [
      { name: 'Portada', rows: [['Informe']] },
      { name: 'Donantes', rows },
    ];
    return Buffer.from(await writeXlsx({ sheets }));
  };
  const column = (heading: string) => page.getByRole('combobox', { name: new RegExp(`^${heading} columna`) });

  await staff.open('?view=history');
  await staff.choose('donantes.xlsx', await workbookIn('USD'));
  await expect(staff.field('Hoja del libro')).toHaveValue('Donantes');
  await staff.field('Hoja del libro').selectOption('Portada');
  await staff.sees(/No se encontraron los encabezados/);
  await staff.field('Hoja del libro').selectOption('Donantes');
  await staff.sees('Hay 3 columnas que no reconocimos.');
  await staff.press('Continuar');
  await expect(column('Fecha')).toBeFocused();
  await column('Fecha').selectOption('Fecha de donación');
  await column('Cantidad').selectOption('Árboles');
  await column('Notas').selectOption('Dejar fuera');
  await staff.press('Continuar');
  await staff.sees(/Fila 4 · Moneda · «USD»/);
  await expect(page.getByRole('button', { name: 'Importar' })).toHaveCount(0);

  await staff.choose('donantes.xlsx', await workbookIn('MXN'));
  await expect(column('Cantidad')).toHaveValue('count');
  await staff.press('Continuar');
  await staff.sees('Al importar se guardarán 102 árboles. Se sumarán $3,570.50 MXN a los ingresos.');
  await staff.sees('la 5 («Reembolsado»)');
  await staff.sees('Queda fuera 1 fila de totales');
  await staff.press('Importar');
  await staff.sees('Listo: se guardaron 102 árboles.');

  const gifts = await staff.giftsOf(email);
  await expect(gifts).toHaveCount(2);
  await expect(gifts.filter({ hasText: 'Ana Ruiz' })).toContainText('$3,500');
});

test('a voided gift is imported again whole, and each old ID finds its own tree', async ({
  page,
  visit,
  staff,
}) => {
  const email = uniqueEmail();
  const prefix = `L${randomUUID().slice(0, 6)}X`;
  const fileWith = (third: string) =>
    [
      'ID,Donante,Correo,Fecha de plantación,Especie',
      ...[`1-23,Pino`, `12-3,Roble`, `45-6,${third}`].map(
        (row) => prefix + row.replace(',', `,Ana,${email},1/7/2018,`),
      ),
    ].join('\n');

  await staff.open('?view=history');
  await staff.import(fileWith('Enzino'));
  const gifts = await staff.giftsOf(email);
  await expect(gifts).toHaveCount(1);
  await gifts.getByRole('link').click();
  await staff.press('Anular el donativo');
  await staff.press('Sí, anular el donativo');
  await staff.sees('Donativo anulado');

  await page.goto('/admin?view=history');
  await staff.import(fileWith('Encino'));
  await staff.sees('Listo: se guardaron 3 árboles.');
  await staff.preview(fileWith('Encino'));
  await staff.sees('Este archivo no cambia nada.');

  await visit('/mis-arbolitos');
  for (const [typed, found] of [
    ['1-23', 'Pino'],
    ['12 3', 'Roble'],
    ['456', 'Encino'],
    ['123', /Revisa el ID/],
  ] as const) {
    await staff.field('ID de tu arbolito').fill((prefix + typed).toLowerCase());
    await staff.press('Buscar');
    await staff.sees(found);
  }
});
