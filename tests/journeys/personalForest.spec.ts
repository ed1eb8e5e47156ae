import { expect, hydrated, PHONE, test, uniqueEmail } from '../support/journey.ts';

test.use({ viewport: PHONE });

test('a draft outlives a reload, a lost answer makes one forest, and its owner looks after it', async ({
  page,
  visit,
  service,
  mailTo,
  problems,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const heading = (name: string) => page.getByRole('heading', { name });
  const email = uniqueEmail();

  await visit('/bosques/nuevo');
  await page.getByRole('radio', { name: 'Cumpleaños' }).check();
  await page.getByLabel('Nombre del bosque').fill('Los 30 de Ana');
  await page.getByRole('radio', { name: '25' }).check();
  await page.getByLabel('Tu correo').fill(email);
  await page.getByLabel('Último día').pressSequentially('12');
  await press('Abrir mi bosque');
  await expect(page.getByRole('link', { name: /fecha válida/ })).toBeVisible();

  await page.reload();
  await hydrated(page);
  await expect(page.getByLabel('Nombre del bosque')).toHaveValue('Los 30 de Ana');
  problems.expect(/net::ERR_/);
  await page.route('**/forests/open', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press('Abrir mi bosque');
  await expect(page.getByText('No recibimos respuesta')).toBeVisible();
  await press('Abrir mi bosque');
  await expect(heading('Revisa tu correo')).toBeInViewport();
  const { data: stored } = await service.from('forests').select('picture, goal').eq('owner_email', email);
  expect(stored).toEqual([{ picture: 'birthday', goal: 25 }]);

  const [mail] = await mailTo(email, { text: 'Revisar y confirmar' });
  await visit(/\/mi-bosque#t=\w+/.exec(mail!.text!)![0]);
  await press('Confirmar mi bosque');
  await expect(page.getByRole('link', { name: /WhatsApp/ }).first()).toBeInViewport();
  await press('Editar');
  await page.getByLabel('Nombre del bosque').fill('Los 31 de Ana');
  await press('Guardar cambios');
  await press('Cerrar el bosque');
  await expect(heading('Tu bosque está cerrado')).toBeInViewport();
  await press('Reabrir el bosque');
  await page.getByRole('link', { name: 'Ver la página del bosque' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Los 31 de Ana');
});
