import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { fireEvent, screen, within } from '@testing-library/react';
import { Blob, File } from 'node:buffer';
import { webcrypto } from 'node:crypto';
import { TextDecoder } from 'node:util';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import type { CfdiDropDesk } from '../../port/cfdiDrop.ts';
import { DeskError } from '../../port/errors.ts';
import { cfdiFiles, fakeCfdiDrop, pdfFile } from '../../storybook/cfdiDrop.fixtures.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { CfdiDrop } from './CfdiDrop.tsx';

// jsdom's files cannot be read or hashed.
Object.assign(globalThis, { Blob, File, TextDecoder });
Object.assign(crypto, {
  subtle: { digest: (name: string, bytes: Uint8Array) => webcrypto.subtle.digest(name, Buffer.from(bytes)) },
});

const threeMonths = () =>
  ['03', '04', '05'].flatMap((month, index) => cfdiFiles(index + 1, `2025-${month}-21`));

function drop(files: unknown[], cfdiDrop: CfdiDropDesk) {
  const { user } = renderUi(
    <FakeSite desk={{ cfdiDrop }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          <CfdiDrop />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  fireEvent.drop(document.body, { dataTransfer: { types: ['Files'], files } });
  return { user, press: async (name: string) => user.click(await screen.findByText(name)) };
}

test('after a lost connection, what was done shows as done, and only the rest is sent again', async () => {
  const backend = fakeCfdiDrop();
  let isOffline = false;
  const attach = jest.fn(backend.attach);
  attach.mockImplementationOnce(backend.attach).mockImplementationOnce(async (...given) => {
    await backend.attach(...given);
    isOffline = true;
    throw new DeskError('unreachable');
  });
  const { press } = drop(threeMonths(), {
    ...backend,
    attach,
    candidates: (...given) =>
      isOffline ? Promise.reject(new DeskError('unreachable')) : backend.candidates(...given),
  });
  expect(await screen.findByText('Se enviará correo a 1 donante.')).toBeVisible();
  expect(attach).not.toHaveBeenCalled();

  await press('Adjuntar 3 facturas');
  expect(await screen.findByText(/Se adjuntó 1 factura.*Quedan 2 sin adjuntar/)).toBeVisible();
  isOffline = false;
  await press('Reintentar');
  await press('Adjuntar 1 factura');
  expect(
    await screen.findByText('Se adjuntaron 3 facturas. El correo va en camino a 1 donante.'),
  ).toBeVisible();
  expect(attach).toHaveBeenCalledTimes(3);
});

test('a request that changed is asked about again, and the others go on', async () => {
  const backend = fakeCfdiDrop();
  const attach = jest.fn(backend.attach).mockRejectedValueOnce(new DeskError('changed_meanwhile'));
  const { press } = drop(threeMonths(), { ...backend, attach });
  await press('Adjuntar 3 facturas');
  expect(await screen.findByText(/Se adjuntaron 2 facturas.*Queda 1 sin adjuntar/)).toBeVisible();
  expect(screen.getByLabelText('Necesitan tu respuesta')).toHaveTextContent(/A-1.xml.*alguien cambió/);
  expect(screen.queryByText('Adjuntar 1 factura')).toBeNull();
});

test('staff pair a PDF by hand, and undo a wrong match', async () => {
  const backend = fakeCfdiDrop();
  const attach = jest.fn(backend.attach);
  const { user, press } = drop([cfdiFiles(1, '2025-04-21')[0], pdfFile('escaneo.pdf')], {
    ...backend,
    attach,
  });
  await user.selectOptions(await screen.findByLabelText('PDF de A-1.xml'), 'escaneo.pdf');
  await press('Adjuntar 1 factura');
  await user.click(within(await screen.findByLabelText('Adjuntadas ahora')).getByText(/20 de abril/));
  await press('Quitar de este pago');
  await user.click(screen.getByText(/quitar de este pago/));
  await screen.findByText(/Confirma de nuevo/);
  await user.click(screen.getByLabelText('Pago del 20 de marzo de 2025'));
  await press('Adjuntar 1 factura');
  expect(await screen.findByLabelText('Adjuntadas ahora')).toHaveTextContent('20 de marzo');
  expect(await attach.mock.calls[1]![1].pdf.text()).toContain('escaneo.pdf');
});
