import { act, screen, waitFor } from '@testing-library/react';
import { flow, recurringCard, secondStep, treeCard } from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { DonationWizard } from './DonationWizard.tsx';

jest.setTimeout(30_000);

const RISEN = { tree: 4_000, photo: 7_000 };
const started = { receiptToken: 'token', checkout: { id: 'ORDER', url: 'https://example.org' } };
const button = (name) => screen.getByRole('button', { name });
const radio = (name) => screen.getByRole('radio', { name });

/** The button is free again only once the answer has been taken in. */
async function told(words) {
  const notice = await screen.findByText(words);
  await screen.findByText('Finalizar');
  return notice;
}

/** The server charges `RISEN`, and the code CEDR05 has kept $30. */
function setUp(prefill, { prices, ...props } = {}) {
  const onDonate = jest.fn(async ({ giftCode, shownPrice }) => {
    const held = giftCode === 'CEDR05' ? { tree: 3_000, photo: 6_000 } : RISEN;
    return shownPrice === held.tree
      ? { ok: true, data: started }
      : { ok: false, error: 'price_changed', prices: held };
  });
  const onContinue = jest.fn();
  const given = { ...flow, onDonate, onContinue, prefill, ...props };
  const { user } = renderUi(<DonationWizard cards={[treeCard, recurringCard]} {...given} />, { prices });
  return { user, onDonate, onContinue };
}

test('the provider’s prices reach the tags, the presets and the totals', async () => {
  const { user } = setUp({}, { prices: { ...RISEN, monthlyTrees: [2, 5] } });
  expect(screen.getByText('$40.00 MXN')).toBeVisible();
  expect(radio('5')).toHaveAccessibleDescription('$200 MXN');
  expect(document.body).not.toHaveTextContent(/35|65/);
  await user.click(radio(recurringCard.title));
  expect(radio('$80 MXN')).toBeChecked();
  expect(radio('$200 MXN')).not.toBeChecked();
  expect(screen.getByText('Plantas 2 arbolitos cada mes.')).toBeVisible();
  expect(document.body).not.toHaveTextContent(/35|65/);
});

test('after a rise the donor sees the new total, and must press again', async () => {
  const { user, onDonate, onContinue } = setUp({ ...secondStep, treeCount: 3, method: 'stripe' });
  await user.click(button('Finalizar'));
  const notice = await told(/ahora es de \$40 MXN por arbolito/);
  expect(screen.getByText('$120.00 MXN')).toBeVisible();
  await waitFor(() => expect(document.activeElement).toContainElement(notice));
  expect(document.activeElement).not.toContainElement(button('Finalizar'));
  expect(onContinue).not.toHaveBeenCalled();

  await user.click(button('Finalizar'));
  expect(onDonate.mock.calls).toMatchObject([[{ shownPrice: 3_500 }], [{ shownPrice: 4_000 }]]);
  expect(onContinue).toHaveBeenCalledWith(started);
});

test('the second half of a double click does not agree to the new price', async () => {
  const { user, onDonate } = setUp({ ...secondStep, method: 'stripe' });
  await user.click(button('Finalizar'));
  await told(/El precio cambió/);
  act(
    () =>
      void button('Finalizar').dispatchEvent(
        new MouseEvent('click', { bubbles: true, cancelable: true, detail: 2 }),
      ),
  );
  await user.tab();
  expect(onDonate).toHaveBeenCalledTimes(1);
});

test.each([
  ['preset keeps its trees', { monthlyPreset: 35_000 }, '$400.00 MXN', 10],
  ['typed amount keeps its pesos', { monthlyPreset: 0, monthlyAmount: '350' }, '$350.00 MXN', 8],
])('a monthly %s', async (_, gift, total, trees) => {
  const { user } = setUp({ ...secondStep, card: 'recurring', method: 'stripe', ...gift });
  await user.click(button('Finalizar'));
  await told(/El precio cambió/);
  expect(screen.getByText(total)).toBeVisible();
  expect(screen.getByText(`Plantas ${trees} arbolitos cada mes.`)).toBeVisible();
});

test('a gift code’s prices hold while that code pays, and never for a monthly gift', async () => {
  const prefill = { ...secondStep, treeCount: 3, method: 'gift', giftCode: 'cedr05' };
  const { user } = setUp(prefill, { prices: RISEN });
  await user.click(button('Finalizar'));
  await told(/Con tu código, cada arbolito cuesta \$30 MXN/);
  expect(screen.getByText('$90.00 MXN')).toBeVisible();

  await user.click(button('Regresar'));
  expect(screen.getByText('$90.00 MXN')).toBeVisible();
  await user.click(radio(recurringCard.title));
  expect(radio('$40 MXN')).toBeChecked();

  await user.click(radio(treeCard.title));
  await user.click(button('Dona'));
  await user.click(radio('PayPal'));
  expect(screen.getByText('$120.00 MXN')).toBeVisible();
  expect(screen.queryByText(/Con tu código|El precio cambió/)).toBeNull();
});

test('PayPal’s button makes no order at the old price, and stays for the new one', async () => {
  const Buttons = jest.fn(() => ({ render: async () => {}, close: async () => {} }));
  const { user, onContinue } = setUp(secondStep, { loadPayPal: async () => ({ Buttons }) });
  await user.click(radio('PayPal'));
  const [[paypal]] = Buttons.mock.calls;
  await act(() => paypal.createOrder().catch(paypal.onError));
  expect(screen.getByText(/El precio cambió/)).toBeVisible();
  expect(onContinue).not.toHaveBeenCalled();
  expect(await act(paypal.createOrder)).toBe('ORDER');
});

test('a code that plants elsewhere says where, and the donor must press again', async () => {
  const projects = [
    { slug: 'salento', name: 'Salento' },
    { slug: 'patamban', name: 'Patamban' },
  ];
  const refusal = { ok: false, error: 'price_changed', prices: { tree: 3_500, photo: 6_500 } };
  const onDonate = jest.fn(async ({ asksForDetour }) =>
    asksForDetour ? { ...refusal, detour: { projectSlug: 'patamban' } } : { ok: true, data: started },
  );
  const prefill = { ...secondStep, method: 'gift', giftCode: 'CEDR05', projectSlug: 'salento' };
  const { user, onContinue } = setUp(prefill, { projects, onDonate, offersUpdates: true });
  await user.click(button('Finalizar'));
  await told(/Tu código planta en Patamban/);
  expect(onContinue).not.toHaveBeenCalled();

  await user.click(screen.getByRole('checkbox', { name: /novedades/, checked: false }));
  await user.click(button('Finalizar'));
  expect(onDonate.mock.calls.map(([order]) => order.wantsUpdates)).toEqual([undefined, true]);
  expect(onContinue).toHaveBeenCalledWith(started);
});
