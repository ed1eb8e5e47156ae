import type { Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { test as base } from './Donor.ts';
import { expect, hydrated } from './journey.ts';
import { addStaffMember } from './staff.ts';

export const fileOf = (name: string, contents: string | Buffer, mimeType = 'text/csv') => ({
  name,
  mimeType,
  buffer: Buffer.from(contents),
});

/** As a phone held upright saves it: lying on its side, with the turn and the place in its metadata. */
export async function phonePhoto() {
  const jpeg = await sharp({ create: { width: 2400, height: 1800, channels: 3, background: 'green' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '19/1 48/1 0/1' } })
    .jpeg()
    .toBuffer();
  return fileOf('IMG_0001.jpg', jpeg, 'image/jpeg');
}

/** A member at the Spanish desk, on a phone. */
export class Staff {
  constructor(
    readonly page: Page,
    readonly credentials: { email: string; password: string },
  ) {}

  field = (label: string): Locator => this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  button = (name: string): Locator => this.page.getByRole('button', { name, exact: true });
  press = (name: string) => this.button(name).click();
  follow = (name: string) => this.page.getByRole('link', { name, exact: true }).last().click();
  sees = (text: string | RegExp) =>
    expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();

  async signIn(): Promise<void> {
    await this.field('Correo').fill(this.credentials.email);
    await this.field('Contraseña').fill(this.credentials.password);
    await this.press('Entrar');
    await expect(this.page.getByRole('navigation', { name: 'Escritorio del equipo' })).toBeVisible();
  }

  async open(query = ''): Promise<void> {
    await this.page.goto(`/admin${query}`);
    await hydrated(this.page);
    await this.signIn();
  }

  async download(button: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFile(await file.path(), 'utf8');
  }

  choose = (name: string, contents: string | Buffer) =>
    this.field('Elegir archivo Excel o CSV').setInputFiles(fileOf(name, contents));

  /** For a file whose columns are all recognised. */
  async preview(csv: string): Promise<void> {
    await this.choose('hoja.csv', csv);
    await this.press('Continuar');
  }

  /** The cards of a donor's gifts. */
  async giftsOf(email: string): Promise<Locator> {
    await this.page.goto('/admin?view=donations');
    await this.field('Nombre, correo o folio').fill(email);
    await this.press('Buscar');
    return this.page.getByRole('list', { name: 'Donativos' }).getByRole('listitem');
  }

  async import(csv: string): Promise<void> {
    await this.preview(csv);
    await this.press('Importar');
    await this.sees(/^Listo/);
  }
}

export const test = base.extend<{ staff: Staff }>({
  staff: async ({ page, service }, use) => use(new Staff(page, await addStaffMember(service))),
});
