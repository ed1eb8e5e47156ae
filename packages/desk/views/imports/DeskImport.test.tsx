import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import type { ImportsDesk } from '../../port/imports.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { historyLayout, historySheet } from '../../storybook/records.fixtures.ts';
import { DeskImport } from './DeskImport.tsx';

async function open(changes: Partial<ImportsDesk> = {}) {
  const imports = {
    layout: async () => historyLayout,
    preview: jest.fn(async () => ({ ...historySheet, seen: 'then' })),
    apply: jest.fn(async () => historySheet),
    ...changes,
  };
  const { user } = renderUi(
    <FakeSite query="?view=history" desk={{ imports }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          <DeskImport kind="history" />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  // jsdom's files cannot be read.
  const file = () =>
    Object.assign(new File([''], 'donantes.xlsx'), { arrayBuffer: async () => new ArrayBuffer(0) });
  const choose = async () => user.upload(await screen.findByLabelText(/CSV/), file());
  const press = async (name: string) => user.click(await screen.findByText(name, { selector: 'button' }));
  await choose();
  return { user, imports, choose, press };
}

const column = (heading: string) => screen.findByLabelText(new RegExp(`^${heading} columna`));

test('nothing is read until each column is decided, and what was decided is what is imported', async () => {
  const { user, imports, press } = await open();
  expect(await column('Monto')).toHaveAccessibleDescription('«7,000», «350», «70.50»');
  await press('Continuar');
  expect(await column('Fecha')).toHaveFocus();
  expect(await column('Observaciones')).toHaveAccessibleDescription(/Elige qué es esta columna/);
  expect(imports.preview).not.toHaveBeenCalled();

  await user.selectOptions(await column('Fecha'), 'Fecha de donación');
  await user.selectOptions(await column('Observaciones'), 'Dejar fuera');
  await user.click(screen.getByLabelText(/Uno solo/));
  await press('Continuar');
  expect((await screen.findByText('Monto total')).nextSibling).toHaveTextContent('$7,420.50 MXN');
  expect(screen.getByText('Del 14 de febrero de 2019 al 20 de noviembre de 2019')).toBeVisible();
  expect(screen.getByText('Queda fuera 1 fila de totales: la 6 («Total»).')).toBeVisible();

  await press('Importar');
  await screen.findByText('Listo: se guardaron 210 árboles.');
  expect(imports.apply).toHaveBeenCalledWith('history', expect.any(Blob), {
    columns: ['donorName', 'lastName', 'donatedOn', 'amount', 'status', 'leftOut'],
    uncounted: 'one',
    treePrice: 3_500,
    worksheet: '2019',
    seen: 'then',
  });
});

test('the choices outlive going back, and choosing the mended file', async () => {
  const { user, choose, press } = await open();
  await user.selectOptions(await column('Estado'), 'Fecha de donación');
  await press('Dejar fuera las 2 que faltan');
  await press('Continuar');
  await press('Cambiar las columnas');
  await choose();
  expect(await column('Estado')).toHaveValue('donatedOn');
  expect(await column('Fecha')).toHaveValue('leftOut');
});

test('a backend that knows no layout goes straight to the preview', async () => {
  const { press } = await open({ layout: undefined, apply: async () => ({ ...historySheet, changed: 0 }) });
  await press('Importar');
  expect(await screen.findByText(/ya estaba importado/)).toBeVisible();
});
