import { PROVIDERS } from '@arbolitos/domain/donations/kinds.ts';
import { FUNCTIONS } from '@arbolitos/local/functions.ts';
import { bounceOf, signedEvent } from '@arbolitos/local/mail/bounces.ts';
import { SCHEDULES } from '@arbolitos/local/schedules.ts';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PDFDocument, PDFRawStream } from 'pdf-lib';
import sharp from 'sharp';
import { readMailbox, uniqueEmail, type TestBackend } from '../support/backend.ts';
import { FROZEN_MODULES } from '../support/frozenContent.ts';
import { freePort, ROOT, startProgram, type Program } from '../support/processes.ts';
import { expect, NOTHING_PAID, PAID_ONCE, test, World } from './donations/support.ts';

interface ModuleGraph {
  modules: { dependencies?: { specifier: string }[] }[];
}

const SUPABASE = join(ROOT, 'supabase');
const NAMES = Object.keys(FUNCTIONS).sort();

const folderOf = (name: string): string => join(SUPABASE, 'functions', name);
const configOf = (name: string): { imports: Record<string, string> } =>
  JSON.parse(readFileSync(join(folderOf(name), 'deno.json'), 'utf8'));

/** The functions' own imports, with the frozen content in place of the live one. */
function importMapOf(names: string[]): string {
  const own = names.flatMap((name) =>
    Object.entries(configOf(name).imports).map(([key, to]) => [
      key,
      new URL(to, pathToFileURL(`${folderOf(name)}/`)),
    ]),
  );
  const imports = Object.fromEntries(own);
  for (const key of Object.keys(imports)) {
    const [, module] = key.split('@arbolitos/content-loader/generated/');
    if (module) imports[key] = pathToFileURL(join(FROZEN_MODULES, module));
  }
  return `data:application/json,${encodeURIComponent(JSON.stringify({ imports }))}`;
}

/** With the functions' own imports, and the packages that are installed already. */
function deno(command: string[], names: string[], env: object = {}): Program {
  const program = join(ROOT, 'node_modules/deno', process.platform === 'win32' ? 'deno.exe' : 'deno');
  const args = [
    ...command,
    '--config=deno.json',
    `--import-map=${importMapOf(names)}`,
    '--no-lock',
    '--node-modules-dir=manual',
    ...names.map((name) => join(folderOf(name), 'index.ts')),
  ];
  return startProgram(program, args, { DENO_NO_UPDATE_CHECK: '1', ...env }, folderOf(names[0]!));
}

const namesIn = (file: string, pattern: RegExp) =>
  [...readFileSync(join(SUPABASE, file), 'utf8').matchAll(pattern)].map(([, name]) => name).sort();

test('production has the same functions and jobs as the local backend', () => {
  expect(readdirSync(join(SUPABASE, 'functions')).sort()).toEqual(NAMES);
  expect(namesIn('config.toml', /^\[functions\.(.+)\]\nverify_jwt = false$/gm)).toEqual(NAMES);
  expect(namesIn('schedules.sql', /cron\.schedule\('(.+?)'/g)).toEqual(Object.keys(SCHEDULES).sort());
});

for (const name of NAMES) {
  test(`the deno.json of ${name} has all that it imports`, async () => {
    // Here Deno would find a forgotten package in node_modules, which a deployment does not have.
    const { modules } = JSON.parse((await deno(['info', '--json'], [name]).ended).output) as ModuleGraph;
    const { imports } = configOf(name);
    const unlisted = modules
      .flatMap(({ dependencies = [] }) => dependencies.map(({ specifier }) => specifier))
      .filter((specifier) => !['.', ...Object.keys(imports)].some((known) => specifier.startsWith(known)));
    expect(unlisted).toEqual([]);
  });
}

// They share most of their code, so one check stands for all while their settings agree.
test('every function type-checks under Deno', async () => {
  const all = Object.assign({}, ...NAMES.map((name) => configOf(name).imports));
  for (const name of NAMES) {
    const { imports, ...otherSettings } = configOf(name);
    expect(all, name).toMatchObject(imports);
    expect(otherSettings, name).toEqual({});
  }
  const { code, output } = await deno(['check'], NAMES).ended;
  expect(code, output).toBe(0);
});

const programs: Program[] = [];
test.afterEach(() => programs.splice(0).forEach(({ child }) => child.kill()));

/** Starts a function's own entry point, and gives its address. */
async function serve(name: string, backend: TestBackend): Promise<string> {
  const address = `127.0.0.1:${await freePort()}`;
  const env = { ...backend.env, MAIL_PER_SECOND: '', DENO_SERVE_ADDRESS: `tcp:${address}` };
  const program = deno(['run', '--allow-env', '--allow-net=127.0.0.1'], [name], env);
  programs.push(program);
  await program.prints(/Listening on/);
  return `http://${address}`;
}

test('under Deno, a registration is stored and mailed at a pace that the service takes', async ({
  backend,
}) => {
  const [register, sendMail] = [
    await serve('send-registration-email', backend),
    await serve('send-mail', backend),
  ];
  await backend.sql('delete from outbox');
  await backend.setMailFaults({ perSecond: 3 });
  const email = uniqueEmail();
  for (const teamName of ['Ocotes', 'Encinos', 'Oyameles']) {
    const body = JSON.stringify({ fullName: 'Łukasz Nguyễn', email, phone: '5512345678', teamName });
    expect((await fetch(register, { method: 'POST', body })).status).toBe(200);
  }
  const response = await fetch(sendMail, { method: 'POST', headers: { apikey: backend.secretKey } });
  expect(await response.json()).toEqual({ sent: 6, refused: 0, unavailable: 0 });
  expect((await readMailbox(backend.apiUrl)).find(({ to }) => to.includes(email))?.text).toContain(
    'Łukasz Nguyễn',
  );
});

test('under Deno, a report is drawn with its logo', async ({ backend }) => {
  const logo = await sharp({ create: { width: 77, height: 20, channels: 4, background: 'red' } })
    .png()
    .toBuffer();
  await backend.service.storage
    .from('forest-pictures')
    .upload('deno.png', logo, { contentType: 'image/png' });
  await backend.sql(
    `insert into forests (slug, kind, title, goal, logo_path) values ('deno', 'company', 'Deno', 1, 'deno.png')`,
  );
  const response = await fetch(`${await serve('forest-report', backend)}?forest=deno`);
  const { context } = await PDFDocument.load(await response.arrayBuffer());
  expect(
    context
      .enumerateIndirectObjects()
      .some(([, object]) => object instanceof PDFRawStream && String(object.dict).includes('/Width 77')),
  ).toBe(true);
});

test('under Deno, gifts are started, paid, reconciled, mailed and certified', async ({ world, backend }) => {
  const addresses: Record<string, string> = {};
  const callFunction: TestBackend['callFunction'] = async (path, body, headers) => {
    const name = path.replace(/\/.*/, '');
    addresses[name] ??= await serve(name, backend);
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    return fetch(`${addresses[name]}/${path}`, { method: 'POST', body: text, headers });
  };
  const runJob = async (name: string) => (await callFunction(name, {}, { apikey: backend.secretKey })).json();
  const underDeno = new World({ ...backend, callFunction });

  for (const method of PROVIDERS) {
    // Held, or the stand-in would deliver them to the handlers that run under Node.
    await world[method].holdWebhooks();
    const gift = await underDeno.donate({ method });
    const [event] = await world[method].heldWebhooks();
    const { body, headers } = await world[method].signedWebhook(event!.id);
    const altered = body.replace(event!.id, 'another');
    expect((await callFunction(`${method}-webhook`, altered, headers)).status).toBe(400);
    expect(await world.books(gift)).toMatchObject(NOTHING_PAID);
    expect((await callFunction(`${method}-webhook`, body, headers)).status).toBe(200);
    expect(await world.books(gift)).toEqual(PAID_ONCE);
  }

  const gift = await underDeno.donate();
  expect(await runJob('reconcile-donations')).toEqual({ checked: 1, failed: 0 });
  expect(await world.books(gift)).toEqual(PAID_ONCE);
  expect(await runJob('send-mail')).toEqual({ sent: 3, refused: 0, unavailable: 0 });
  const [receipt] = await readMailbox(backend.apiUrl);
  const bounce = signedEvent(bounceOf(receipt!));
  expect((await callFunction('resend-webhook', bounce.body, bounce.headers)).status).toBe(200);
  expect(await backend.sql('select status from outbox where provider_id = $1', [receipt!.id])).toEqual([
    { status: 'failed' },
  ]);
  const certificate = await callFunction('certificate', { receiptToken: gift.receiptToken });
  expect(await certificate.text()).toMatch(/^%PDF/);
});
