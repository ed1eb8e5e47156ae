import { screen } from '@testing-library/react';
import * as fixtures from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { DonationReceipt } from './DonationReceipt.tsx';

const { links, donorActions, ready, paidReceipt, oxxoReceipt, monthlyReceipt, unpaidReceipt } = fixtures;
const view = (receipt, props) => (
  <DonationReceipt {...links} {...donorActions} receipt={ready(receipt)} {...props} />
);

test('a voucher shows its deadline in Mexico City, and the toast waits for the payment', async () => {
  const { rerender } = renderUi(view(oxxoReceipt, { isNews: true }));
  expect(screen.getByText(/26 de marzo de 2025.*11:59/)).toBeVisible();
  expect(screen.queryByText(/certificado|exitosa/)).toBeNull();
  rerender(view(paidReceipt, { isNews: true }));
  rerender(view({ ...paidReceipt }, { isNews: true }));
  expect(await screen.findByRole('alert')).toHaveTextContent('¡Donación exitosa!Gracias por tu generosidad.');
});

test('what is shared is the gift’s page, never the receipt', () => {
  renderUi(view(paidReceipt));
  const message = decodeURIComponent(screen.getByRole('link', { name: /WhatsApp/ }).href);
  expect(message).toContain(`https://example.org/regalo#t=${paidReceipt.giftToken}`);
  expect(message).not.toContain(paidReceipt.receiptToken);
});

test.each([
  ['failed', 'Intentar de nuevo'],
  ['expired', 'Empezar de nuevo'],
  ['pending', 'Cambiar la forma de pago'],
])('a %s payment leads back to its own form', (status, name) => {
  renderUi(view(unpaidReceipt(status)));
  expect(screen.getByRole('link', { name })).toHaveAttribute('href', `/donar#t=${paidReceipt.receiptToken}`);
});

test.each([
  ['active', 'Pago confirmado', /^Recibimos/],
  ['past_due', 'Cobro fallido', /^No pudimos hacer/],
  ['cancelled', 'Mensual cancelada', /^Recibimos/],
])('a monthly gift that is %s reads "%s"', (subscription, badge, name) => {
  renderUi(view({ ...monthlyReceipt, subscription }));
  expect(screen.getByText(badge)).toBeVisible();
  expect(screen.getByRole('heading', { name })).toBeVisible();
});

test('a monthly gift reads as cancelled only once the server says so', async () => {
  const onCancel = jest
    .fn()
    .mockResolvedValueOnce({ ok: false, error: 'provider_unavailable' })
    .mockResolvedValue({ ok: true });
  const { user } = renderUi(view(monthlyReceipt, { onCancel }));
  await user.click(screen.getByText('Cancelar donación mensual'));
  expect(onCancel).not.toHaveBeenCalled();
  await user.click(screen.getByText('Sí, cancelar'));
  expect(await screen.findByRole('alert')).toHaveTextContent('no responde');
  expect(screen.queryByText(/está cancelada/)).toBeNull();
  await user.click(screen.getByText('Sí, cancelar'));
  expect(await screen.findByText(/está cancelada/)).toHaveFocus();
});

test('each month has its own certificate', async () => {
  const onCertificate = jest.fn(donorActions.onCertificate);
  const { user } = renderUi(view(monthlyReceipt, { onCertificate }));
  await user.click(screen.getByText('Descargar mi certificado'));
  await user.click(screen.getByText('Certificado del pago 1'));
  expect(onCertificate.mock.calls.map(([, number]) => number)).toEqual([2, 1]);
});

const fact = (label) => screen.getByText(label).nextElementSibling;

test('a voucher that was paid later bears the day of its payment, like its certificate', () => {
  const payments = [{ ...fixtures.payment, channel: 'oxxo', paidAt: '2025-03-25T05:30:00Z' }];
  const { rerender } = renderUi(view({ ...paidReceipt, payments }));
  expect(fact('Fecha')).toHaveTextContent('24 de marzo de 2025');
  rerender(view({ ...monthlyReceipt, createdAt: '2025-03-19T18:00:00Z' }));
  expect(fact('Desde')).toHaveTextContent('21 de marzo de 2025');
});

test('a short transfer says what is missing, and an excess one what is left over', () => {
  const { rerender } = renderUi(view({ ...fixtures.transferReceipt, unmatchedAmount: 10_000 }));
  expect(fact('Falta por transferir')).toHaveTextContent('$30.00 MXN');
  expect(screen.getByText(/Llegaron \$100\.00.*\$30\.00/)).toBeVisible();
  expect(screen.queryByText(/monto exacto|no se aplicaron/)).toBeNull();
  rerender(view({ ...paidReceipt, unmatchedAmount: 2_000 }));
  expect(screen.getByText(/\$20\.00 MXN no se aplicaron/)).toBeVisible();
  expect(screen.queryByText('Falta por transferir')).toBeNull();
});

test('a gift that staff voided does not say that money went back', () => {
  const payments = paidReceipt.payments.map((paid) => ({
    ...paid,
    refunded: paid.amount,
    hasCertificate: false,
  }));
  renderUi(view({ ...paidReceipt, status: 'refunded', isCancelled: true, treeCount: 0, payments }));
  expect(screen.getByRole('heading', { name: 'Este registro se anuló' })).toBeVisible();
  expect(screen.getByRole('article')).not.toHaveTextContent(/reembols|devol/i);
});

test('a monthly receipt says which payment its certificate and each refund are for', () => {
  const [second, first] = monthlyReceipt.payments;
  const payments = [
    { ...second, paidAt: '2025-04-20T16:00:00Z', refunded: second.amount, hasCertificate: false },
    { ...first, paidAt: '2025-03-20T16:00:00Z' },
  ];
  renderUi(view({ ...monthlyReceipt, payments }));
  expect(screen.getByText('Es el certificado del pago 1, del 20 de marzo de 2025.')).toBeVisible();
  expect(fact('Reembolsado del pago 2 (20 de abril de 2025)')).toHaveTextContent('$');
});

test('counts and amounts group their thousands alike', () => {
  renderUi(view({ ...paidReceipt, amount: 50_000_000, treeCount: 14_285 }));
  expect(screen.getByRole('heading', { name: 'Tus 14,285 arbolitos' })).toBeVisible();
  expect(fact('Arbolitos')).toHaveTextContent('14,285');
  expect(fact('Monto')).toHaveTextContent('$500,000.00');
});

test.each([
  [null, 'Buscar mis donaciones', '/mis-donaciones'],
  ['d'.repeat(32), 'Ver el intento más reciente', `/gracias#t=${'d'.repeat(32)}`],
])('an attempt replaced by %s does not ask to be paid', (receiptToken, name, href) => {
  renderUi(view(unpaidReceipt('expired', { replacement: { receiptToken } })));
  expect(screen.getByRole('heading', { name: 'Este intento ya no hay que pagarlo' })).toBeVisible();
  expect(screen.queryByText(/Empezar de nuevo|vencido/)).toBeNull();
  expect(screen.getByRole('link', { name })).toHaveAttribute('href', href);
});
