import { challenge } from '@arbolitos/content-loader/generated/challenge.ts';
import { events } from '@arbolitos/content-loader/generated/events.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { hasPassed } from '@arbolitos/domain/hasPassed.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, PHONE, test, uniqueEmail } from '../support/journey.ts';

const EVENTS = '/experiencias/eventos-plantacion';
const { privados, publicos } = events.es.offers;

// Playwright's own clock also replaces `performance`, where `visit` looks for the end of hydration.
async function setNow(page: Page, instant: string): Promise<void> {
  await page.addInitScript((now) => {
    window.Date = new Proxy(Date, {
      construct: (Real, given) => Reflect.construct(Real, given.length ? given : [now]),
    });
  }, instant);
}

test.use({ viewport: PHONE });

test('a chosen tab is scrolled to, can be linked to and survives the language toggle', async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(EVENTS);
  await expect(page.getByRole('heading', { name: privados.intro.title })).toBeVisible();

  const tab = page.getByRole('tab', { name: publicos.tab });
  await tab.click();
  await expect.poll(async () => (await tab.boundingBox())?.y).toBeLessThan(120);
  await expect(page.getByRole('heading', { name: publicos.intro.title })).toBeInViewport();
  await expect(page).toHaveURL(`${EVENTS}?tab=publicos`);

  await visit(`${EVENTS}?tab=publicos`);
  await expect(page.getByRole('link', { name: 'Envíanos un correo' })).toHaveAttribute(
    'href',
    /\?subject=Evento%20p%C3%BAblico$/,
  );
  await page.getByRole('banner').getByRole('link', { name: 'EN', exact: true }).click();
  await expect(page).toHaveURL('/en/experiences/event-plantings?tab=publicos');
  await expect(page.getByRole('tab', { selected: true })).toHaveText(events.en.offers.publicos.tab);
});

test('an unknown tab shows private events, whose answers open one at a time and close again', async ({
  page,
  visit,
}) => {
  await visit(`${EVENTS}?tab=otro`);
  const open = page.locator('main details[open]');
  for (const { question, answer } of privados.faq.slice(0, 2)) {
    await page.getByText(question).click();
    await expect(open).toHaveText([question + answer]);
  }
  await open.locator('summary').press('Enter');
  await expect(open).toHaveCount(0);
});

for (const language of LANGUAGES) {
  test(`the standalone page downloads its brochure (${language})`, async ({ page, visit }) => {
    await visit(pathOf('challengeLanding', language));
    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: /PDF/ }).first().click();
    const received = await readFile(await (await downloading).path());
    expect(received.equals(await readFile(`.${challenge[language].landing.brochure}`))).toBe(true);
  });
}

test('the notice about the next edition is in the HTML, and then follows the visitor’s clock', async ({
  page,
  visit,
}) => {
  const { date } = challenge.es.edition;
  const notice = 'se suman a la lista para la próxima edición';
  // Late on the day itself in Mexico City, when it is already the next one in UTC.
  await setNow(page, `${date}T23:30:00-06:00`);
  for (const route of ['lemonChallenge', 'challengeLanding', 'register'] as const) {
    const html = await (await visit(pathOf(route, 'es')))?.text();
    expect(html?.includes(notice)).toBe(hasPassed(date, new Date()));
    await expect(page.getByText(notice)).toHaveCount(0);
  }
  await setNow(page, `${date}T23:30:00-07:00`);
  await visit('/registro');
  await expect(page.getByText(notice)).toBeVisible();
});

test('a double click registers a team once, and both sides get their mail', async ({
  page,
  visit,
  service,
  mailTo,
}) => {
  const team = {
    fullName: 'María José Ñúñez',
    email: uniqueEmail(),
    phone: '55 1234 5678',
    teamName: 'Los Oyameles',
  };
  await visit('/lemonchallenge2025');
  await page.getByRole('link', { name: 'Registra a tu equipo' }).first().click();
  await page.getByLabel('Nombre completo').fill(team.fullName);
  await page.getByLabel('Correo electrónico').fill(team.email);
  await page.getByLabel('Teléfono').fill(team.phone);
  await page.getByLabel('Nombre del equipo').fill(team.teamName);

  const posting = page.waitForRequest((request) => request.method() === 'POST');
  await page.getByRole('button', { name: 'Enviar registro' }).dblclick();
  const request = await posting;
  expect(request.url()).toMatch(/\/functions\/v1\/send-registration-email$/);
  expect(request.postDataJSON()).toEqual({
    ...team,
    language: 'es',
    noticeVersion: organization.es.privacyNoticeVersion,
    edition: 2025,
  });
  await expect(page.getByText('¡Registro exitoso!')).toBeVisible();
  await expect(page.getByLabel('Nombre completo')).toHaveValue('');

  expect(await mailTo(team.email, { text: team.teamName })).toHaveLength(1);
  expect(await mailTo(organization.es.contact.email, { text: team.email })).toHaveLength(1);
  const { data } = await service.from('registrations').select('id').eq('email', team.email);
  expect(data).toHaveLength(1);
});
