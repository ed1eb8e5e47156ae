import { randomUUID } from 'node:crypto';
import { phonePhoto, Staff, test } from '../support/atDesk.ts';
import { expect, uniqueEmail } from '../support/journey.ts';
import { addStaffMember } from '../support/staff.ts';

/** No visit can be more overdue than this planting's second one, so Today shows it. */
const ALMOST_TWO_YEARS_AGO = new Date(Date.now() - 725 * 86_400_000).toISOString().slice(0, 10);

test('the office corrects and counts a planting, settles two visits, and tells of a death and takes it back', async ({
  page,
  staff,
  service,
  mailTo,
}) => {
  const email = uniqueEmail();
  const oldId = `C${randomUUID().slice(0, 6)}X`;
  const unfold = (title: string) => page.locator('summary', { hasText: title }).click();
  const answerYes = () => page.getByRole('button', { name: /^Sí, / }).click();
  const recordVisit = async (condition: string): Promise<void> => {
    await unfold('Registrar una visita');
    await staff.field('Condición').selectOption(condition);
    await staff.field('Foto (opcional)').setInputFiles(await phonePhoto());
    await staff.press('Guardar la visita');
  };

  // No other journey plants in this project, so none takes the tree while it waits.
  await staff.open('?view=history');
  await staff.import(
    `ID;Nombre del árbol;Donante;Correo;Proyecto;Fecha de donación\n${oldId};${oldId} Chispa;Ana;${email};El Magistral;01/02/2005`,
  );
  await page.goto(`/admin?view=tree&id=${oldId}`);
  await unfold('Registrar como plantado');
  await staff.field('Fecha de plantación').fill(ALMOST_TWO_YEARS_AGO);
  await staff.field('Especie').fill('Enzino');
  await staff.field('Coordenadas (opcional)').fill('20.4615, 104.1172');
  await staff.press('Guardar');
  await staff.sees(/a más de 50 km del proyecto/);
  await staff.field('Coordenadas (opcional)').fill('https://www.google.com/maps?q=20.4615,-104.1172');
  await staff.press('Guardar');
  await staff.sees('20.4615, -104.1172');

  await staff.follow('Ir a su plantación');
  await unfold('Corregir o deshacer');
  await staff.field('Plantados de más, sin donante (opcional)').fill('39');
  await staff.press('Guardar');
  await staff.sees(/^Árboles sin donante39$/);
  await staff.press('Enviar los avisos');
  await answerYes();
  await mailTo(email, { text: 'Enzino' });

  await unfold('Corregir esta plantación');
  await staff.field('Especie').fill('Encino');
  await staff.field('¿Avisar de la corrección?').selectOption('Sí, enviar un correo');
  await staff.press('Guardar');
  await staff.sees('Guardado. 1 correo va en camino.');
  await mailTo(email, { text: 'Encino' });

  const planting = (await page.getByRole('heading', { level: 1 }).textContent())!;
  const due = page.getByRole('link', { name: `${planting} · El Magistral` });
  await staff.follow('Hoy');
  await due.click();
  await staff.sees('Aún sin contar');
  await unfold('Registrar un conteo');
  await staff.field('Árboles revisados').fill('40');
  await staff.field('Árboles vivos').fill('30');
  await staff.field('Fotos (opcional)').setInputFiles([await phonePhoto(), await phonePhoto()]);
  await staff.press('Guardar el conteo');
  await staff.sees('75% de supervivencia');
  await expect(page.getByRole('list', { name: 'Conteos' }).getByRole('img')).toHaveCount(2);
  await staff.press('Retirar el conteo');
  await staff.sees('Aún sin contar');

  await page.goto(`/admin?view=tree&id=${oldId}`);
  await recordVisit('Vivo');
  await staff.sees('Visita guardada');
  await page.evaluate(() => localStorage.clear());
  await new Staff(page, await addStaffMember(service, 'office')).open(`?view=tree&id=${oldId}`);
  await recordVisit('Muerto');
  await staff.sees(/todavía no cuenta/);

  await page.goto('/admin?view=held');
  const held = page.getByRole('listitem').filter({ hasText: oldId });
  await expect(held.getByRole('row', { name: /^Condición/ })).toHaveText('CondiciónMuertoVivo');
  await expect(held.getByRole('img', { name: /^Foto del/ })).toHaveCount(2);
  await held.getByRole('radio', { name: 'Usarlo' }).check();
  await staff.press('Guardar la decisión');
  await expect(held).toHaveCount(0);

  await page.goto('/admin?view=toReplace');
  const dead = page.getByRole('listitem').filter({ hasText: oldId });
  await dead.getByRole('button', { name: 'Avisar y poner en la fila' }).click();
  await answerYes();
  await staff.sees('1 árbol volvió a la fila. El aviso a su donante va en camino.');
  await mailTo(email, { text: 'sin vida' });

  await page.getByRole('list', { name: 'Esperan su reposición' }).getByRole('link', { name: oldId }).click();
  await expect(page.getByRole('region', { name: 'Planta 1' })).toContainText('Encino');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Muerto' })
    .getByRole('button', { name: 'Retirar' })
    .click();
  await answerYes();
  await staff.sees('Retirada: Muerto');
  await expect(page.getByRole('region', { name: 'Planta 1' })).toHaveCount(0);
  await mailTo(email, { text: 'estaba equivocado' });
});
