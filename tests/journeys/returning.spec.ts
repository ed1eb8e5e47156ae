import type { Locator, Page } from '@playwright/test';
import { test, TREE_ID } from '../support/Donor.ts';
import { expect, framesDrawn, hydrated, uniqueEmail } from '../support/journey.ts';
import { expectAt, scrollToMiddle, toggleLanguage } from '../support/place.ts';

async function leaveAndReturn(page: Page, link: Locator): Promise<void> {
  const top = await scrollToMiddle(link);
  const here = page.url();
  await link.click();
  await expect(page).not.toHaveURL(here);
  await expect(link).toHaveCount(0);
  await page.goBack();
  await expectAt(link, top);
}

test("Back returns to the carousel's country, and to the leaderboard's tab", async ({ page, visit }) => {
  await visit('/');
  await page.getByRole('tab', { name: 'Colombia' }).click();
  await leaveAndReturn(page, page.getByRole('tabpanel').getByRole('link', { name: /Salento/ }));
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Colombia');

  await visit('/mis-arbolitos');
  await page.getByRole('tab').last().click();
  await page.getByRole('main').getByRole('link').last().click();
  await expect(page).toHaveURL('/donar');
  await page.goBack();
  await expect(page.getByRole('tab').last()).toHaveAttribute('aria-selected', 'true');
});

test('Back and a reload return to the same tree of a long gift', async ({ page, visit, donor }) => {
  await visit('/donar');
  await donor.trees(130);
  await donor.payAtStripe();
  await donor.link('Ver la página del regalo').click();
  await donor.button('Ver más arbolitos').click();
  const trees = page.locator('main li a');
  await expect(trees).toHaveText(Array(120).fill(TREE_ID));
  await leaveAndReturn(page, trees.nth(100));

  const top = await scrollToMiddle(trees.nth(90));
  await donor.reload();
  await expectAt(trees.nth(90), top);
  await donor.button('Ver más arbolitos').click();
  await expect(trees).toHaveCount(130);
});

test('an address that is opened again starts at the top, and Back returns there', async ({ page, visit }) => {
  const scrolled = () => framesDrawn(page).then(() => page.evaluate(() => scrollY));
  await visit('/donar');
  await scrollToMiddle(page.getByRole('heading', { name: 'Lo que pasa después de donar' }));
  expect(await scrolled()).toBeGreaterThan(0);

  await visit('/contacto');
  await visit('/donar');
  expect(await scrolled()).toBe(0);

  await page
    .getByRole('banner')
    .getByRole('link', { name: /Arbolitos/ })
    .click();
  await expect(page.getByRole('spinbutton')).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole('spinbutton')).toBeVisible();
  expect(await scrolled()).toBe(0);
});

test('the language toggle keeps the place on a page, and a link still opens one at its top', async ({
  page,
  visit,
}) => {
  for (const path of ['/aviso-privacidad', '/nosotros/blog/objetos-nodriza']) {
    await visit(path);
    const heading = page.getByRole('main').getByRole('heading', { level: 2 }).nth(3);
    await heading.evaluate((element) => element.scrollIntoView());
    const { y } = (await heading.boundingBox())!;
    await toggleLanguage(page, 'EN');
    await expectAt(heading, y);
  }
  await page
    .getByRole('contentinfo')
    .getByRole('link', { name: /privacy/i })
    .click();
  await expect(page).toHaveURL('/en/privacy-notice');
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
});

test("the footer's toggle stays in the footer, on a page whose last blocks load late", async ({
  page,
  visit,
}) => {
  await visit('/en/projects/salento');
  const footer = page.getByRole('contentinfo');
  await footer.scrollIntoViewIfNeeded();
  await footer.getByRole('link', { name: /^ES/ }).click();
  await expect(page).toHaveURL('/proyecto/salento');
  await expect(footer.getByRole('link', { name: /^EN/ })).toBeInViewport();
});

for (const { path, label, english, button, sent } of [
  {
    path: '/contacto',
    label: 'Mensaje',
    english: 'Message',
    button: 'Enviar mensaje',
    sent: '¡Mensaje enviado!',
  },
  {
    path: '/registro',
    label: 'Nombre del equipo',
    english: 'Team name',
    button: 'Enviar registro',
    sent: '¡Registro exitoso!',
  },
]) {
  test(`what is typed on ${path} outlives the toggle, Back and a reload, until it is sent`, async ({
    page,
    visit,
  }) => {
    const text = 'Los Oyameles del Sur';
    const field = page.getByRole('textbox', { name: label });
    await visit(path);
    await page.getByRole('textbox').first().fill('Ana Ruiz');
    await page.getByLabel('Correo electrónico').fill(uniqueEmail());
    await page.getByLabel('Teléfono').fill('55 1234 5678');
    await field.fill(text);

    await toggleLanguage(page, 'EN');
    await expect(page.getByRole('textbox', { name: english })).toHaveValue(text);
    await toggleLanguage(page, 'ES');
    await page
      .getByRole('contentinfo')
      .getByRole('link', { name: /cookies/i })
      .click();
    await expect(field).toHaveCount(0);
    await page.goBack();
    await expect(field).toHaveValue(text);
    await page.reload();
    await hydrated(page);

    await page.getByRole('button', { name: button }).click();
    await expect(page.getByText(sent)).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
      'Ana Ruiz',
    );
  });
}
