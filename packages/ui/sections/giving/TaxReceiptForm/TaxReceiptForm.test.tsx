import { screen, waitFor } from '@testing-library/react';
import { answering, refusing } from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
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
