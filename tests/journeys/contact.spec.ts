import { expect, holdRequests, hydrated, test, uniqueEmail } from '../support/journey.ts';
import { press } from '../support/keyboard.ts';

const MESSAGES = '**/rest/v1/messages*';
const FAILED = 'No se pudo enviar el mensaje. Por favor, inténtalo de nuevo.';
const MESSAGE = "Hola <b>equipo</b> '); -- {{name}}";

async function fill(page, email) {
  await page.getByLabel('Nombre').fill("María José Ñúñez-O'Neil");
  await page.getByLabel('Correo electrónico').fill(email);
  await page.getByLabel('Teléfono').fill('(55) 1234-5678');
  await page.getByRole('textbox', { name: 'Mensaje' }).fill(MESSAGE);
}
const send = (page) => page.getByRole('button', { name: 'Enviar mensaje' }).click();
const stored = async (service, email) =>
  (await service.from('messages').select('name, phone, message, status').eq('email', email).throwOnError())
    .data;

test('a message typed and sent twice before the scripts arrive is stored once, and the organisation is told', async ({
  page,
  service,
  mailTo,
}) => {
  const email = uniqueEmail();
  const release = await holdRequests(page, '**/*.js');
  await page.goto('/contacto', { waitUntil: 'domcontentloaded' });
  await fill(page, email);
  await send(page);
  await send(page);
  release();

  await expect(page.getByText('¡Mensaje enviado!')).toBeVisible();
  await expect(page.getByLabel('Nombre')).toBeEmpty();
  expect(await stored(service, email)).toEqual([
    { name: "María José Ñúñez-O'Neil", phone: '(55) 1234-5678', message: MESSAGE, status: 'nuevo' },
  ]);
  const notices = await mailTo('hola@example.org', { text: email });
  expect(notices.at(-1).text).toContain(MESSAGE);
});

test('when the answer is lost, the text stays, and sending it after a reload stores it once', async ({
  page,
  visit,
  service,
  problems,
}) => {
  problems.expect(/ERR_FAILED/);
  const email = uniqueEmail();
  await visit('/contacto');
  await fill(page, email);
  await page.route(MESSAGES, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await send(page);
  await expect(page.getByText(FAILED)).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Mensaje' })).toHaveValue(MESSAGE);

  problems.expect(/status of 409/);
  await page.unroute(MESSAGES);
  await page.reload();
  await hydrated(page);
  await send(page);
  await expect(page.getByText('¡Mensaje enviado!')).toBeVisible();
  expect(await stored(service, email)).toHaveLength(1);
});

test('while it sends, the button keeps the focus and a second press sends nothing', async ({
  page,
  visit,
}) => {
  await visit('/contacto');
  await fill(page, uniqueEmail());
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  const release = await holdRequests(page, MESSAGES);
  await Promise.all([
    page.waitForRequest(MESSAGES),
    press(page.getByRole('button', { name: 'Enviar mensaje' })),
  ]);
  await expect(page.getByRole('button', { name: 'Enviando...' })).toBeDisabled();
  await page.keyboard.press('Enter');
  release();

  await expect(page.getByText('¡Mensaje enviado!')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Enviar mensaje' })).toBeFocused();
  expect(posts).toHaveLength(1);
});

test('a backend that hangs gives the error within 15 seconds', async ({ page, visit }) => {
  await visit('/contacto');
  await page.clock.install();
  await fill(page, uniqueEmail());
  await page.route(MESSAGES, () => undefined);
  await Promise.all([page.waitForRequest(MESSAGES), send(page)]);
  await expect(page.getByRole('button', { name: 'Enviando...' })).toBeDisabled();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 13_000));
  await expect(page.getByRole('button', { name: 'Enviar mensaje' })).toBeEnabled();
  await page.clock.resume();
  await expect(page.getByText(FAILED)).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Mensaje' })).toHaveValue(MESSAGE);
});

test('offline, where not even the toast library loads, the failure is still told', async ({
  page,
  visit,
  context,
  problems,
}) => {
  problems.expect(/ERR_INTERNET_DISCONNECTED/);
  await visit('/contacto');
  await context.setOffline(true);
  await fill(page, uniqueEmail());
  await send(page);
  await expect(page.getByText(FAILED)).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(FAILED)).toBeHidden();
});

test('a toast is never printed, and leaves by itself under reduced motion too', async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit('/contacto');
  await fill(page, uniqueEmail());
  await send(page);
  await expect(page.getByText('¡Mensaje enviado!')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByText('¡Mensaje enviado!').isVisible()).toBe(false);
  await page.emulateMedia({ media: 'screen' });
  await expect(page.getByText('¡Mensaje enviado!')).toBeVisible();
  await expect(page.getByText('¡Mensaje enviado!')).toBeHidden({ timeout: 15_000 });
});

test('a refusal states the limit that the database applied', async ({ page, visit, problems }) => {
  problems.expect(/status of 429/);
  await page.route(MESSAGES, (route) =>
    route.fulfill({
      status: 429,
      json: { code: 'PT429', details: '200', hint: 'shared' },
      headers: { 'access-control-allow-origin': '*' },
    }),
  );
  await visit('/contacto');
  await fill(page, uniqueEmail());
  await send(page);
  await expect(page.getByText('hasta 200 mensajes por hora entre todos')).toBeVisible();
});
