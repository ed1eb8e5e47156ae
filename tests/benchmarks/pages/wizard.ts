import type { Page } from '@playwright/test';

/** Every kind of tap that a donor makes before leaving for the payment page. */
export async function tapThroughWizard(page: Page): Promise<void> {
  const radio = (name: string | RegExp) => page.getByRole('radio', { name }).first();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const email = page.getByLabel('Correo electrónico');

  await button('Uno más').tap();
  await radio(/^10\b/).tap();
  await radio('Arbolito con foto').tap();
  await button('Uno más').tap();
  await radio('Donación única o recurrente').tap();
  await radio(/^Donación única$/).tap();
  await radio('Planta un arbolito').tap();
  await email.tap();
  await email.fill('ana@example.org');
  await button('Dona').tap();
  await page.getByLabel('Nombre', { exact: true }).tap();
  await radio('Código de regalo').tap();
  await radio(/^Tarjeta/).tap();
  // It lacks the donor's name, so it answers with its errors.
  await button('Finalizar').tap();
}
