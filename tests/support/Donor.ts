import type { Locator, Page } from '@playwright/test';
import { test as base, expect, hydrated, PHONE, uniqueEmail } from './journey.ts';
import { choose, enter, press } from './keyboard.ts';

export const TREE_ID = /^ARB-\w{4}-\w{4}$/;

/** A person on the Spanish pages who uses nothing but the keyboard. */
export class Donor {
  readonly email = uniqueEmail();

  constructor(readonly page: Page) {}

  card = (title: string): Locator => this.page.getByRole('region', { name: title });
  button = (name: string | RegExp): Locator => this.page.getByRole('button', { name, exact: true });
  link = (name: string | RegExp): Locator => this.page.getByRole('main').getByRole('link', { name });
  field = (label: string): Locator => this.page.getByLabel(label, { exact: true });
  radio = (name: string | RegExp): Locator => this.page.getByRole('radio', { name, exact: true });

  /** Chooses a card, and gives its form. */
  async open(title: string): Promise<Locator> {
    if (!(await this.radio(title).isChecked())) await choose(this.radio(title));
    return this.card(title);
  }

  async trees(count: number): Promise<void> {
    const card = await this.open('Planta un arbolito');
    await enter(card.getByRole('spinbutton'), String(count));
    await this.goOn(card, 'Dona');
  }

  async namedTrees(...names: string[]): Promise<void> {
    const card = await this.open('Arbolito con foto');
    await enter(card.getByRole('spinbutton'), String(names.length));
    for (const [index, name] of names.entries())
      await enter(this.field(`Nombre del arbolito ${index + 1}`), name);
    await this.goOn(card, 'Dona');
  }

  async once(amount: string): Promise<void> {
    const card = await this.open('Donación única o recurrente');
    await choose(this.radio('Donación única'));
    await enter(this.field('Monto (MXN)'), amount);
    await this.goOn(card, 'Donar ahora');
  }

  async monthly(preset: string): Promise<void> {
    const card = await this.open('Donación única o recurrente');
    await choose(this.radio(preset));
    await this.goOn(card, 'Suscribirme ahora');
  }

  /** Ends the first step, and gives a name on the second. */
  async goOn(card: Locator, button: string): Promise<void> {
    await enter(card.getByLabel('Correo electrónico'), this.email);
    await press(card.getByRole('button', { name: button, exact: true }));
    await enter(this.field('Nombre'), 'María José');
    await enter(this.field('Apellido'), 'Ñúñez');
  }

  async finishWith(method: string | RegExp): Promise<void> {
    await choose(this.radio(method));
    await press(this.button('Finalizar'));
  }

  /** On the stand-in for Stripe's page, by card or with one of its other buttons. */
  async payAtStripe(button = 'Pagar'): Promise<void> {
    await this.finishWith(/^Tarjeta/);
    if (button === 'Pagar') {
      await enter(this.page.getByLabel('Número de tarjeta'), '4242 4242 4242 4242');
      await enter(this.page.getByLabel('Vencimiento'), '12/45');
      await enter(this.page.getByLabel('CVV'), '123');
    }
    await press(this.button(button));
  }

  /** Stripe ends on the voucher, and does not lead back to the site. */
  async takeOxxoVoucher(): Promise<void> {
    await this.payAtStripe('Pagar en OXXO');
    await expect(this.page.getByRole('heading', { name: 'Tu ficha de pago' })).toBeVisible();
  }

  /** Past the checkout, to the page that opened it. */
  async goBackFromVoucher(): Promise<void> {
    await this.page.goBack();
    await this.page.goBack();
  }

  async payAtPayPal(button = 'Aprobar el pago'): Promise<void> {
    await this.finishWith('PayPal');
    await press(this.button(button));
  }

  async payInPayPalWindow(button = 'Aprobar el pago'): Promise<void> {
    await choose(this.radio('PayPal'));
    const opening = this.page.waitForEvent('popup');
    await press(this.button(/^Pagar con PayPal/));
    const popup = await opening;
    const closing = popup.waitForEvent('close');
    // The window may close while the key is still down.
    await press(popup.getByRole('button', { name: button })).catch((error: unknown) => {
      if (!popup.isClosed()) throw error;
    });
    await closing;
  }

  /** With the sample database's code, as someone might type it. */
  async payWithCode(): Promise<void> {
    await choose(this.radio('Código de regalo'));
    await enter(this.field('Tu código'), 'cedro5');
    await press(this.button('Finalizar'));
  }

  async seesState(badge: string): Promise<void> {
    await expect(this.page.getByRole('article').getByText(badge, { exact: true })).toBeVisible({
      timeout: 15_000,
    });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await hydrated(this.page);
  }
}

interface DonorFixtures {
  donor: Donor;
  /** The address of the last checkout that this page opened, for the stand-ins' controls. */
  checkout(): string;
}

export const test = base.extend<DonorFixtures>({
  viewport: PHONE,
  donor: ({ page }, use) => use(new Donor(page)),
  checkout: ({ page }, use) => {
    let last = '';
    page.on('framenavigated', (frame) => {
      if (frame.url().includes('/pay/')) last = frame.url();
    });
    return use(() => last);
  },
});
