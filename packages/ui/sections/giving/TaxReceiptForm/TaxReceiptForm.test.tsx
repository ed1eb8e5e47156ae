import { screen, waitFor } from '@testing-library/react';
import { answering, refusing } from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { standingRequests, taxRequests } from './taxRequests.fixtures.ts';
import { TaxReceiptForm } from './TaxReceiptForm.tsx';

const donation = { confirmationId: 'PAY-7K3M9Q-482913', email: 'ana@example.org' };

async function fillIn(onRequest) {
  const { user } = renderUi(<TaxReceiptForm donation={donation} onRequest={onRequest} />);
  const typed = {
    RFC: 'RUAA800101AB1',
    'Nombre o razón social': 'Ana Ruiz',
    'Código postal fiscal': '06700',
  };
  for (const [label, text] of Object.entries(typed)) {
    await user.click(screen.getByLabelText(label));
    await user.paste(text);
  }
  await user.selectOptions(screen.getByLabelText('Régimen fiscal'), '605');
  return user;
}

test('a wrong check digit only warns, and the regime picks its best use', async () => {
  const onRequest = jest.fn(answering({ paymentCount: 2 }));
  const user = await fillIn(onRequest);
  expect(screen.getByLabelText('RFC')).toHaveAccessibleDescription(/no coincide/);
  expect(screen.queryByText(/^601|^G03/)).toBeNull();
  await user.click(screen.getByRole('button'));
  expect(await screen.findByText(/tus 2 pagos/)).toBeVisible();
  expect(onRequest.mock.calls).toMatchObject([
    [{ donation, regime: '605', use: 'D04', postalCode: '06700' }],
  ]);
  await user.click(screen.getByText('Corregir mis datos'));
  expect(screen.getByLabelText('RFC')).toHaveFocus();
});

test('a person’s regime is refused for a company’s RFC', async () => {
  const onRequest = jest.fn();
  const user = await fillIn(onRequest);
  await user.clear(screen.getByLabelText('RFC'));
  await user.paste('A&Ñ800101AB1');
  await user.click(screen.getByRole('button'));
  await waitFor(() => expect(screen.getByRole('group', { name: 'Revisa este dato' })).toHaveFocus());
  expect(screen.getByLabelText('Régimen fiscal')).toHaveAccessibleDescription(/corresponda a tu RFC/);
  expect(onRequest).not.toHaveBeenCalled();
});

test('a refusal is explained, and nothing is lost', async () => {
  const user = await fillIn(refusing({ error: 'not_invoiceable' }));
  await user.click(screen.getByRole('button'));
  expect(await screen.findByRole('alert')).toHaveTextContent('código de regalo');
  expect(screen.getByLabelText('Nombre o razón social')).toHaveValue('Ana Ruiz');
});

test('a generic RFC is told its only regime, and a company form is warned of', async () => {
  const user = await fillIn(jest.fn());
  await user.clear(screen.getByLabelText('RFC'));
  await user.paste('XAXX010101000');
  expect(screen.getByLabelText('RFC')).toHaveAccessibleDescription(/genérico.*616.*S01/);
  expect(screen.queryByText(/^612/)).toBeNull();

  await user.clear(screen.getByLabelText('RFC'));
  await user.paste('EKU9003173C9');
  await user.clear(screen.getByLabelText('Nombre o razón social'));
  await user.paste('Vivero, S.A. de C.V.');
  expect(screen.getByLabelText('Nombre o razón social')).toHaveAccessibleDescription(/sin «S.A. de C.V.»/);
});

test('a link shows the request that was made, and corrects it with its token', async () => {
  const onRequest = jest.fn(answering({ paymentCount: 1 }));
  const data = taxRequests('requested');
  const { user } = renderUi(<TaxReceiptForm linked={{ status: 'ready', data }} onRequest={onRequest} />);
  expect(screen.getByRole('article')).toHaveTextContent(/En trámite.*NUMJ800101AB1.*06700/);
  expect(screen.getByLabelText('Código postal fiscal')).not.toBeVisible();

  await user.click(screen.getByText('Corregir mis datos'));
  expect(screen.getByLabelText('RFC')).toHaveFocus();
  await user.clear(screen.getByLabelText('Código postal fiscal'));
  await user.paste('01000');
  await user.keyboard('{Enter}');
  await screen.findByText('Recibimos tu solicitud');
  expect(onRequest.mock.calls).toMatchObject([
    [{ ...data.requests[0]!.details, postalCode: '01000', donation: { receiptToken: data.receiptToken } }],
  ]);
});

test.each([
  ['issued', /Emitida.*La enviamos a maria@example.org/],
  ['void', /Sin efecto/],
  ['to_cancel', /Por cancelar/],
] as const)('a request that is %s says so, and cannot be corrected', (state, words) => {
  renderUi(<TaxReceiptForm linked={{ status: 'ready', data: taxRequests(state) }} onRequest={jest.fn()} />);
  expect(screen.getByRole('article')).toHaveTextContent(words);
  expect(screen.queryByRole('button')).toBeNull();
});

test('a gift with no e-mail can be asked for by its link, and is promised no mail', async () => {
  const data = { ...taxRequests('requested'), email: null };
  const onRequest = answering({ paymentCount: 1 });
  const { user } = renderUi(<TaxReceiptForm linked={{ status: 'ready', data }} onRequest={onRequest} />);
  await user.click(screen.getByText('Corregir mis datos'));
  await user.keyboard('{Enter}');
  expect(await screen.findByText(/no tiene correo/)).toBeVisible();
});

test.each([
  [{ status: 'failed' }, /No pudimos consultar/],
  [{ status: 'ready', data: 'expired' }, /ya no funciona/],
] as const)('a link that gives %j is explained above the form', (linked, words) => {
  renderUi(<TaxReceiptForm linked={linked} onRequest={jest.fn()} />);
  expect(screen.getByText(words)).toBeVisible();
  expect(screen.getByLabelText('ID de confirmación')).toBeVisible();
});

test('the details for renewals can be changed when every payment is invoiced', async () => {
  const onRequest = jest.fn(answering({ paymentCount: 0, coversRenewals: true }));
  const { user } = renderUi(
    <TaxReceiptForm linked={{ status: 'ready', data: standingRequests() }} onRequest={onRequest} />,
  );
  await user.click(screen.getByText('Cambiar mis datos'));
  expect(screen.getByLabelText('RFC')).toHaveValue('NUMJ800101AB1');
  await user.click(screen.getByText('Guardar mis datos'));
  expect(await screen.findByText(/Cada pago de tu donación mensual/)).toBeVisible();
  expect(screen.queryByText(/Emitiremos/)).toBeNull();
});

test('a stop is confirmed, and a later correction does not undo it', async () => {
  const after = { ...taxRequests('requested'), willRenew: true, standing: null };
  const onRequest = jest.fn(answering({ paymentCount: 1, coversRenewals: false }));
  const { user } = renderUi(
    <TaxReceiptForm
      linked={{ status: 'ready', data: standingRequests() }}
      onRequest={onRequest}
      onStopRenewals={answering(after)}
    />,
  );
  await user.click(screen.getByText('Dejar de pedirla cada mes'));
  const outcome = await screen.findByText(/Listo. Tus próximos pagos/);
  await waitFor(() => expect(outcome.parentElement).toHaveFocus());

  await user.click(screen.getByText('Corregir mis datos'));
  expect(screen.getByRole('checkbox')).not.toBeChecked();
  await user.keyboard('{Enter}');
  await screen.findByText('Recibimos tu solicitud');
  expect(onRequest.mock.calls).toMatchObject([[{ coversRenewals: false }]]);
  expect(screen.queryByText(/Cada pago de tu donación mensual/)).toBeNull();
});
