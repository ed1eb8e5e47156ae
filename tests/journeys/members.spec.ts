import { expect, hydrated, PHONE, test, uniqueEmail } from '../support/journey.ts';
import { addStaffMember } from '../support/staff.ts';

test.use({ viewport: PHONE });

test('a volunteer is invited, chooses a password, forgets it and gets back in', async ({
  page,
  visit,
  service,
  mailTo,
}) => {
  const field = (label: string) => page.getByLabel(label, { exact: true }).filter({ visible: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const menu = page.getByRole('navigation', { name: 'Escritorio del equipo' });
  const email = uniqueEmail();
  async function openLink(text: string): Promise<void> {
    const [mail] = await mailTo(email, { text });
    await page.goto(/http\S+#t=\w+/.exec(mail!.text!)![0]);
    await hydrated(page);
  }

  const admin = await addStaffMember(service);
  await visit('/admin?view=members');
  await field('Correo').fill(admin.email);
  await field('Contraseña').fill(admin.password);
  await press('Entrar');
  await press('Invitar a alguien');
  await field('Correo').fill(email);
  await press('Enviar invitación');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Invitación pendiente' }).filter({ hasText: email }),
  ).toBeVisible();

  // On the admin's own phone, and opened twice, as after a mail scanner.
  await openLink('Te invitamos');
  await expect(page.getByText(`está abierta la sesión de ${admin.email}`)).toBeVisible();
  await page.reload();
  await field('Contraseña').fill('ocotes y encinos');
  await press('Guardar y entrar');
  await expect(menu.getByRole('link')).toHaveText(['Campo', 'Mi cuenta']);
  expect(page.url()).not.toContain('#');

  await menu.getByRole('link', { name: 'Mi cuenta' }).click();
  await press('Cerrar sesión');
  await field('Correo').fill(email);
  await press('Olvidé mi contraseña');
  await press('Enviar enlace');
  await expect(page.getByText('el enlace va en camino')).toBeVisible();
  await openLink('cambiar tu contraseña');
  await field('Contraseña nueva').fill('oyameles y cedros');
  await press('Guardar y entrar');
  await menu.getByRole('link', { name: 'Mi cuenta' }).click();
  await expect(page.getByText(`Entraste como ${email}`)).toBeVisible();
});
