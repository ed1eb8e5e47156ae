import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Desk } from '@arbolitos/desk/port/api.ts';
import type { OfflineGift } from '@arbolitos/desk/port/donations.ts';
import type { DeskError } from '@arbolitos/desk/port/errors.ts';
import { readWhole } from '@arbolitos/desk/port/list.ts';
import type { DeskTree } from '@arbolitos/desk/port/planting.ts';
import { createDesk } from '@arbolitos/desk/supabase/createDesk.ts';
import { deviceStorage } from '@arbolitos/desk/supabase/deviceStorage.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import type { Credentials } from '@arbolitos/server/desk/staff.ts';
import { randomUUID } from 'node:crypto';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import WebSocket from 'ws';
import { uniqueEmail } from '../../support/backend.ts';
import { addStaffMember } from '../../support/staff.ts';
import { test as base } from '../donations/support.ts';

export { expect } from '../donations/support.ts';

// supabase-js needs one to start, and Node 20 has none.
Object.assign(globalThis, { WebSocket });
// The desk fetches its sheet reader with `import()`.
register('../../support/importAsRequire.mjs', pathToFileURL(__filename));

/** The site's own backend leaves out no area. */
export type WholeDesk = Required<Desk>;

/** The site's own desk, as one browser has it. */
export function deskAt(url: string, storage = deviceStorage()): WholeDesk {
  const known = projects.es.map(({ slug, name, location }) => ({ slug, names: [name], location }));
  return createDesk({
    projects: known,
    editions: editions.es,
    builtInSlugs: ['objetos-nodriza'],
    url,
    publishableKey: PUBLISHABLE_KEY,
    storage,
  }) as WholeDesk;
}

export async function signedInDesk(url: string, { email, password }: Credentials): Promise<WholeDesk> {
  const desk = deskAt(url);
  await desk.session.signIn(email, password);
  return desk;
}

/** The code with which a call is refused. */
export const refusal = (call: Promise<unknown>): Promise<string> =>
  call.then(
    () => 'not refused',
    (error: DeskError) => error.code ?? String(error),
  );

export const DETAILS = { plantedOn: '2025-08-30', species: 'Encino', place: 'La cañada' };

export const wanted = (count: number, projectSlug = 'patamban') => ({
  key: randomUUID(),
  projectSlug,
  count,
});

/** Three trees, from a new donor. */
export function giftOf(changes: Partial<OfflineGift> = {}): OfflineGift {
  return {
    key: randomUUID(),
    pledge: { kind: 'tree', treeCount: 3 },
    receivedOn: '2025-01-10',
    email: uniqueEmail(),
    firstName: 'Ana',
    lastName: 'Ruiz',
    language: 'es',
    reference: null,
    projectSlug: null,
    dedication: null,
    listing: null,
    ...changes,
  };
}

export const treesOf = (desk: Desk, { id }: { id: string }): Promise<DeskTree[]> =>
  readWhole(desk.trees.list, { filter: { donationId: id } });

export const csv = (...lines: string[]): Blob => new Blob([lines.join('\r\n')]);

export const pdf = (text = ''): Blob => new Blob([`%PDF-1.7\n${text}\n%%EOF\n`]);

/** A stamped CFDI 4.0 of a donation, with the parts that invoicing programs write around those that we read. */
export function cfdiOf(
  rfc: string,
  total: string,
  { uuid = randomUUID(), currency = 'MXN', kind = 'I', date = '2025-01-10T12:00:00' } = {},
): Blob {
  return new Blob([
    `<?xml version="1.0" encoding="utf-8"?>
<cfdi:Comprobante xmlns:cfdi="http://www.sat.gob.mx/cfd/4" Version="4.0" SubTotal="1.00" Moneda="${currency}"
  Fecha="${date}" Total="${total}" TipoDeComprobante="${kind}">
  <cfdi:Emisor Rfc="AEJ010101AB1" Nombre="ARBOLITOS DE EJEMPLO" RegimenFiscal="603"/>
  <cfdi:Receptor Nombre="ANA MUÑOZ" Rfc="${rfc}" UsoCFDI="D04"/>
  <cfdi:Complemento>
    <tfd:TimbreFiscalDigital xmlns:tfd="http://www.sat.gob.mx/TimbreFiscalDigital" UUID="${uuid}"/>
  </cfdi:Complemento>
</cfdi:Comprobante>
`,
  ]);
}

export async function picture(format: 'jpeg' | 'png' = 'jpeg'): Promise<Blob> {
  const image = sharp({ create: { width: 40, height: 30, channels: 3, background: 'green' } });
  return new Blob([
    new Uint8Array(
      await image
        .withExif({ IFD0: { Artist: 'Ana Ruiz' } })
        .toFormat(format)
        .toBuffer(),
    ),
  ]);
}

export const test = base.extend<{ desk: WholeDesk }, { workerDesk: WholeDesk }>({
  workerDesk: [
    async ({ workerBackend: { apiUrl, service } }, use) =>
      use(await signedInDesk(apiUrl, await addStaffMember(service))),
    { scope: 'worker' },
  ],
  /** The only trees that wait are the test's own: those that earlier tests left count as planted long ago. */
  desk: async ({ workerDesk, world: { backend } }, use) => {
    await backend.sql(`update trees set planted_on = '2000-01-01' where planted_on is null`);
    await use(workerDesk);
  },
});
