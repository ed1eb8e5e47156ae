import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { DeskError } from '../../port/errors.ts';
import type { TaxReceipt, TaxReceiptsDesk } from '../../port/taxReceipts.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { taxReceipt } from '../../storybook/records.fixtures.ts';
import { DeskTaxReceipts } from './DeskTaxReceipts.tsx';

const issued: TaxReceipt = { ...taxReceipt, email: 'ana@example.org', issuedAt: taxReceipt.requestedAt };

async function attachWith(attach: TaxReceiptsDesk['attach']): Promise<void> {
  const { user } = renderUi(
    <FakeSite desk={{ taxReceipts: { attach, list: listOf([{ ...taxReceipt, version: 'shown' }]) } }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          <DeskTaxReceipts />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  await user.click(await screen.findByText('Adjuntar factura'));
  await user.upload(screen.getByLabelText(/PDF/), new File(['%PDF'], 'factura.pdf'));
  await user.upload(screen.getByLabelText(/XML/), new File(['<a/>'], 'factura.xml'));
  await user.click(screen.getByText('Guardar y enviar'));
}

test.each<[Partial<TaxReceipt>, RegExp]>([
  [{ mail: 'pending' }, /va en camino a ana@example.org/],
  [{ mail: 'sent' }, /ya se había enviado/],
  [{ mail: 'unsent', email: null }, /no se envió: el donativo no tiene correo/],
])('after attaching with %j, the desk says %s', async (outcome, words) => {
  const attach = jest.fn(async () => ({ ...issued, ...outcome }));
  await attachWith(attach);
  expect(await screen.findByText(words)).toBeVisible();
  expect(attach).toHaveBeenCalledWith(taxReceipt.paymentId, expect.anything(), 'shown');
});

test.each([
  ['cfdi_wrong_rfc', { found: 'EKU9003173C9', expected: 'NUMJ800101AB1' }, /EKU9003173C9.*NUMJ800101AB1/],
  ['cfdi_wrong_total', { found: 13_000, expected: 13_000, currency: 'USD' }, / 130.00 USD.*\$130.00 MXN/],
  ['cfdi_wrong_total', undefined, /por otro monto/],
] as const)('%s with %j is explained as %s', async (code, details, words) => {
  await attachWith(() => Promise.reject(new DeskError(code, details)));
  expect(await screen.findByRole('alert')).toHaveTextContent(words);
});
