import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor, within } from '@testing-library/react';
import { TextDecoder, TextEncoder } from 'node:util';
import type { ReactElement } from 'react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { DeskError } from '../../port/errors.ts';
import type { InvoicingDesk } from '../../port/invoicing.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { giftInvoicing } from '../../storybook/invoicing.fixtures.ts';
import { NewTaxRequest } from './NewTaxRequest.tsx';
import { UninvoicedPayments } from './UninvoicedPayments.tsx';

jest.mock('@arbolitos/ui/saveFile.ts');

const MAY = { from: '2025-05-01', to: '2025-05-31' };

function open(view: ReactElement, invoicing: Partial<InvoicingDesk> = {}) {
  const { user } = renderUi(
    <FakeSite query={`?view=uninvoiced&${new URLSearchParams(MAY)}`} desk={{ invoicing }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          {view}
        </DeskProvider>
      )}
    </FakeSite>,
  );
  const write = async (field: HTMLElement, text: string): Promise<void> => {
    await user.clear(field);
    await user.paste(text);
  };
  return { user, write };
}

async function savedBytes(extension: string): Promise<ArrayBuffer> {
  const saved = () => jest.mocked(saveFile).mock.calls.find(([name]) => name.endsWith(extension))?.[1];
  await waitFor(() => expect(saved()).toBeDefined());
  const reader = new FileReader();
  reader.readAsArrayBuffer(saved()!);
  await waitFor(() => expect(reader.result).not.toBeNull());
  return reader.result as ArrayBuffer;
}

test('staff get the donor’s last details, the public form’s rules, and the truth about mail', async () => {
  const request = jest.fn(async () => ({ hasChanged: true, mailedTo: null }));
  const ofGift = async () => ({ ...giftInvoicing, willRenew: false, standing: null, details: null });
  const { user, write } = open(<NewTaxRequest id="maria" />, { ofGift, request });
  expect(await screen.findByLabelText('Código postal')).toHaveValue('06700');
  await write(screen.getByLabelText('RFC'), 'eku-900317-3c9');
  await write(screen.getByLabelText('Razón social'), 'Vivero, S.A. de C.V.');
  expect(screen.getByLabelText('Razón social')).toHaveAccessibleDescription(/sin «S.A. de C.V.»/);
  await user.click(screen.getByText('Solicitar factura'));
  await waitFor(() => expect(screen.getByLabelText('Régimen fiscal')).toHaveAccessibleDescription(/ese RFC/));
  expect(request).not.toHaveBeenCalled();

  await user.selectOptions(screen.getByLabelText('Régimen fiscal'), '601');
  await user.click(screen.getByText('Solicitar factura'));
  expect(await screen.findByText('Guardado. No se envió ningún correo.')).toBeVisible();
  expect(request.mock.calls).toMatchObject([
    ['maria', { rfc: 'EKU9003173C9', use: 'G03', tellsDonor: false, seen: 'shown' }],
  ]);
});

test('after the donor’s change, the form keeps what was typed and shows the rest as it now is', async () => {
  let gift = giftInvoicing;
  const request = jest.fn(() => {
    gift = { ...gift, version: 'new', details: { ...giftInvoicing.details!, postalCode: '01000' } };
    return Promise.reject(new DeskError('changed_meanwhile'));
  });
  const { user, write } = open(<NewTaxRequest id="maria" />, { ofGift: async () => gift, request });
  await write(await screen.findByLabelText('Razón social'), 'Otra');
  await user.click(screen.getByText('Guardar'));
  await waitFor(() => expect(screen.getByLabelText('Código postal')).toHaveValue('01000'));
  expect(screen.getByRole('alert')).toHaveTextContent('acaba de cambiar');
  expect(screen.getByLabelText('Razón social')).toHaveValue('Otra');
});

test('a global invoice is recorded only for the total that it would cover', async () => {
  const recordOutside = jest.fn(async () => 1);
  const { user, write } = open(<UninvoicedPayments />, { recordOutside });
  const title = await screen.findByText('Registrar una factura global o externa');
  await user.click(title);
  const form = within(title.closest('details')!);
  await write(form.getByLabelText('Folio fiscal'), '5fb2822e396d47258521cdc4bdd20ccf');
  await write(form.getByLabelText('Monto facturado'), '70');
  await user.click(form.getByText('Registrar'));
  await waitFor(() => expect(form.getByLabelText('Monto facturado')).toHaveAccessibleDescription(/\$105.00/));

  await write(form.getByLabelText('Monto facturado'), '$105.00');
  await user.click(form.getByText('Registrar'));
  await screen.findByText(/Registrado para un pago/);
  expect(recordOutside.mock.calls).toMatchObject([
    [{ kind: 'global', cfdiId: '5FB2822E-396D-4725-8521-CDC4BDD20CCF', filter: MAY, seen: 'shown' }],
  ]);
});

test('the export keeps leading zeros, and leaves blank what is not known', async () => {
  const { user } = open(<UninvoicedPayments />);
  const workbook = await screen.findByText('Descargar libro de Excel');
  await user.click(within(workbook.parentElement!).getByText('Descargar lista (CSV)'));
  const [, requested, unasked] = Buffer.from(await savedBytes('csv'))
    .toString()
    .split('\r\n');
  expect(requested).toContain(
    `2,"2025-05-20",350,"MXN","Tarjeta",,"PUE","NUMJ800101AB1","MARÍA JOSÉ NÚÑEZ","'06700","605","D04"`,
  );
  expect(unasked).toContain(`105,"MXN","OXXO","'01","PUE",,,,,,"ana@example.org","Donativo"`);
  expect(unasked).toContain('RFC genérico');
});

test('in the workbook, a code is text with no apostrophe', async () => {
  // jsdom lacks these, and hucre needs them as it loads.
  Object.assign(globalThis, { TextDecoder, TextEncoder });
  const { readXlsx } = await import('hucre/xlsx');
  const { user } = open(<UninvoicedPayments />);
  await user.click(await screen.findByText('Descargar libro de Excel'));
  const { sheets } = await readXlsx(new Uint8Array(await savedBytes('xlsx')));
  const [headings = [], ...rows] = sheets[0]!.rows;
  const column = (name: string) => rows.map((row) => row[headings.indexOf(name)] ?? null);
  expect(['Monto', 'Código postal', 'Forma de pago (SAT)'].map(column)).toEqual([
    [350, 105],
    ['06700', null],
    [null, '01'],
  ]);
});
