import { act, screen, waitFor } from '@testing-library/react';
import {
  flow,
  photoCard,
  ready,
  recurringCard,
  refusing,
  secondStep,
  treeCard,
} from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { DonationCard } from './DonationCard.tsx';

// A whole wizard, found by role, can outlast Jest's five seconds on a busy machine.
jest.setTimeout(30_000);

const email = 'ana@example.org';
const button = (name) => screen.getByRole('button', { name });
const radio = (name) => screen.getByRole('radio', { name });

function setUp(card, props) {
  const callbacks = { onDonate: jest.fn(flow.onDonate), onContinue: jest.fn() };
  const { user } = renderUi(<DonationCard {...flow} {...callbacks} card={card} {...props} />);
  const fill = async (label, text) => {
    await user.clear(screen.getByLabelText(label));
    await user.paste(text);
  };
  return { user, fill, ...callbacks };
}

test('the tree card says what is missing, then makes a clean order', async () => {
  const { user, fill, onDonate, onContinue } = setUp(treeCard);
  await user.clear(screen.getByRole('spinbutton'));
  expect(button('Dona')).toBeDisabled();
  expect(button('Dona')).toHaveAccessibleDescription(
    'Para continuar, indica al menos un arbolito y tu correo.',
  );

  await fill('Número de arbolitos', '007');
  expect(screen.getByText('$245.00 MXN')).toBeVisible();
  await fill('Correo electrónico', 'ana@example');
  await user.click(button('Dona'));
  expect(screen.getByRole('group', { name: 'Revisa este dato' })).toHaveTextContent(
    'Correo electrónico inválido',
  );
  await fill('Correo electrónico', 'Ana@Example.ORG');
  await user.keyboard('{Enter}');
  expect(screen.getByRole('region')).toHaveFocus();
  expect(button('Finalizar')).toBeDisabled();
  expect(button('Finalizar')).toHaveAccessibleDescription(/elige una forma de pago/);

  await user.click(radio('Tarjeta, OXXO o transferencia'));
  await user.click(button('Finalizar'));
  expect(screen.getByRole('group', { name: 'Revisa estos 2 datos' })).toHaveFocus();
  await fill('Nombre', ' Ana ');
  await fill('Apellido', 'Ruiz');
  await user.click(button('Finalizar'));
  await waitFor(() => expect(onContinue).toHaveBeenCalled());
  expect(onDonate).toHaveBeenCalledWith({
    pledge: { kind: 'tree', treeCount: 7 },
    donor: { email, firstName: 'Ana', lastName: 'Ruiz' },
    method: 'stripe',
    language: 'es',
    shownPrice: 3_500,
  });
});

test('every tree needs a name of at most 25 characters, which is never cut', async () => {
  const { user, fill } = setUp(photoCard, { prefill: { email } });
  await user.click(button('Uno más'));
  expect(button('Dona')).toHaveAccessibleDescription(/los 2 nombres que faltan/);
  await fill('Nombre del arbolito 1', '👨‍👩‍👧'.repeat(25));
  expect(screen.getByLabelText('Nombre del arbolito 1')).toHaveAccessibleDescription('Quedan 0 caracteres');
  expect(button('Dona')).toBeDisabled();

  await fill('Nombre del arbolito 2', 'a'.repeat(26));
  await user.click(button('Dona'));
  expect(screen.getByLabelText('Nombre del arbolito 2')).toHaveValue('a'.repeat(26));
  expect(screen.getByLabelText('Nombre del arbolito 2')).toHaveAccessibleDescription(
    /Sobra 1 carácter.*máximo es de 25/,
  );
  expect(screen.queryByText('Finalizar')).toBeNull();
});

test.each([
  ['1.000', '$1,000.00 MXN', 'Plantas 28 arbolitos.'],
  ['20', '$20.00 MXN', /No alcanza para un arbolito/],
])('the amount %s shows its total and its trees', async (typed, total, effect) => {
  const { user, fill } = setUp(recurringCard, { prefill: { email } });
  expect(button('Suscribirme ahora')).toBeEnabled();
  expect(screen.getByText('$35.00 MXN')).toHaveTextContent('$35.00 MXN mensualmente');
  await user.click(radio('Donación única'));
  await fill('Monto (MXN)', typed);
  expect(screen.getByText(total)).toBeVisible();
  expect(screen.getByText(effect)).toBeVisible();
  expect(button('Donar ahora')).toBeEnabled();
});

test.each([
  ['35.50', /pesos enteros/],
  ['1e3', /mayor que cero/],
  ['500001', /hasta \$500,000 MXN/],
])('the amount %s is refused with its cause', async (typed, message) => {
  const { user, fill } = setUp(recurringCard, { prefill: { email, frequency: 'single' } });
  await fill('Monto (MXN)', typed);
  await user.tab();
  expect(screen.getByLabelText('Monto (MXN)')).toHaveAccessibleDescription(message);
  expect(button('Donar ahora')).toBeDisabled();
});

test('only configured methods are offered, and one that cannot pay says why', () => {
  const prefill = { ...secondStep, monthlyPreset: 0, monthlyAmount: '5', method: 'gift', giftCode: 'CEDR05' };
  setUp(recurringCard, { prefill, methods: ready({ methods: ['stripe', 'gift'], paypal: null }) });
  expect(screen.queryByText('PayPal')).toBeNull();
  expect(radio('Tarjeta')).toHaveAccessibleDescription('Disponible desde $10 MXN.');
  expect(radio('Código de regalo')).toBeDisabled();
  expect(button('Finalizar')).toBeDisabled();
});

test('a refused gift code is explained, and going back keeps everything', async () => {
  const onDonate = jest.fn(refusing({ error: 'gift_code_insufficient', balance: 2_000 }));
  const { user, fill } = setUp(treeCard, { prefill: { ...secondStep, method: 'gift' }, onDonate });
  expect(button('Finalizar')).toHaveAccessibleDescription(/escribe tu código/);
  await fill('Tu código', 'CEDR055');
  await user.click(button('Finalizar'));
  expect(screen.getByLabelText('Tu código')).toHaveAccessibleDescription(/Ingresa tu código de 6 caracteres/);

  await fill('Tu código', 'ced ro5');
  await user.click(button('Finalizar'));
  expect(await screen.findByRole('alert')).toHaveTextContent('le quedan $20.00 MXN');
  expect(onDonate.mock.calls).toMatchObject([[{ giftCode: 'CEDR05' }]]);
  await user.click(button('Regresar'));
  await user.click(button('Dona'));
  expect(screen.getByLabelText('Tu código')).toHaveValue('ced ro5');
});

test('a refused attempt opens the folded field that is at fault', async () => {
  const { user } = setUp(treeCard, { prefill: { ...secondStep, method: 'stripe', isListed: true } });
  await user.click(screen.getByText(/Personaliza/));
  expect(screen.getByLabelText('Nombre público')).not.toBeVisible();
  await user.click(button('Finalizar'));
  expect(screen.getByLabelText('Nombre público')).toBeVisible();
});

test('a project that is not on offer is left out of the order', async () => {
  const { user, onDonate, onContinue } = setUp(treeCard, {
    prefill: { ...secondStep, method: 'stripe', projectSlug: 'atlantis' },
  });
  await user.click(button('Finalizar'));
  await waitFor(() => expect(onContinue).toHaveBeenCalled());
  expect(onDonate.mock.calls[0][0].projectSlug).toBeUndefined();
});

test('PayPal’s button makes its order from the form as it is when pressed', async () => {
  const Buttons = jest.fn(() => ({ render: async () => {}, close: async () => {} }));
  const started = { receiptToken: 'token', checkout: { id: 'ORDER', url: 'https://example.org' } };
  const onDonate = jest.fn(async () => ({ ok: true, data: started }));
  const { user, fill, onContinue } = setUp(treeCard, {
    prefill: secondStep,
    onDonate,
    loadPayPal: async () => ({ Buttons }),
  });
  await user.click(radio('PayPal'));
  await fill('Nombre', 'Ana');
  expect(button('Finalizar')).toBeDisabled();

  const [[paypal]] = Buttons.mock.calls;
  expect(await act(paypal.createOrder)).toBe('ORDER');
  expect(onDonate.mock.calls).toMatchObject([[{ method: 'paypal', donor: { firstName: 'Ana' } }]]);
  paypal.onApprove();
  expect(onContinue).toHaveBeenCalledWith({ receiptToken: 'token', checkout: null });
});

test('while a donation is being started, pressing again does nothing and focus stays', async () => {
  const onDonate = jest.fn(() => new Promise(() => {}));
  const { user } = setUp(treeCard, { prefill: { ...secondStep, method: 'stripe' }, onDonate });
  await user.dblClick(button('Finalizar'));
  await user.keyboard('{Enter}');
  expect(button('Procesando...')).toHaveFocus();
  expect(onDonate).toHaveBeenCalledTimes(1);
});

test('a count with thousands becomes 999, and a fraction holds the gift back', async () => {
  const { user, fill } = setUp(treeCard);
  await fill('Número de arbolitos', '1,000');
  expect(screen.getByRole('spinbutton')).toHaveValue('999');
  await user.clear(screen.getByRole('spinbutton'));
  await user.keyboard('2.5');
  await fill('Correo electrónico', email);
  expect(screen.getByRole('spinbutton')).toHaveAccessibleDescription(/número entero/);
  expect(button('Dona')).toBeDisabled();
  await fill('Número de arbolitos', '2');
  expect(button('Dona')).toBeEnabled();
});

test('a mistyped e-mail is accepted, and the likely one is offered before payment', async () => {
  const { user, onDonate } = setUp(treeCard, {
    prefill: { ...secondStep, email: 'ana@gmial.con', method: 'stripe' },
  });
  await user.click(button('Usar ana@gmail.com'));
  expect(screen.getByText(/Listo.*ana@gmail.com/)).toHaveFocus();
  await user.click(button('Finalizar'));
  await waitFor(() => expect(onDonate.mock.calls).toMatchObject([[{ donor: { email: 'ana@gmail.com' } }]]));
});

test('letters that the certificate cannot print are named before payment, and refuse nothing', async () => {
  const { fill } = setUp(treeCard, {
    prefill: { ...secondStep, dedication: '이서연', method: 'stripe' },
  });
  await fill('Nombre', '花子');
  await fill('Apellido', 'Nguyễn');
  expect(screen.getByLabelText('Nombre')).toHaveAccessibleDescription(/certificado.*花子/);
  expect(screen.getByLabelText('Nombre')).not.toHaveAttribute('aria-invalid');
  expect(screen.getByLabelText('Dedicar a')).toHaveAccessibleDescription(/certificado.*이서연/);
  expect(screen.getByLabelText('Apellido')).not.toHaveAccessibleDescription();
});

test('so are those of a tree’s name', async () => {
  const { fill } = setUp(photoCard);
  await fill('Nombre del arbolito 1', '桜 🌳');
  expect(screen.getByText(/certificado.*«桜»/)).toBeVisible();
});
