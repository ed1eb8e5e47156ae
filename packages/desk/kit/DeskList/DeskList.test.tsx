import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { textOfFile } from '@arbolitos/ui/testing/textOfFile.ts';
import { act, screen, waitFor } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { DeskError } from '../../port/errors.ts';
import { PAGE_SIZE, type List, type Page } from '../../port/list.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { DeskList } from './DeskList.tsx';

jest.mock('@arbolitos/ui/saveFile.ts');
beforeEach(() => jest.mocked(saveFile).mockClear());

const AT = '2024-01-01T03:30:00Z';

/** Starts an export, whose second page comes when the test says so. */
async function startExport() {
  const waiting: { resolve(page: Page<string>): void; reject(error: Error): void }[] = [];
  const list: List<string> = async ({ after, size = PAGE_SIZE, withTotal } = {}) =>
    after && size > PAGE_SIZE
      ? new Promise((resolve, reject) => waiting.push({ resolve, reject }))
      : { items: ['Norte', 'Sur'], next: 'more', total: withTotal ? 3 : undefined };
  const { user, unmount } = renderUi(
    <FakeSite query="?view=trees">
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          <DeskList
            name="Lugares"
            list={list}
            shown={[]}
            facts={(place) => ({ place, donatedOn: { day: AT }, createdAt: { instant: AT } })}
            card={(place) => ({ id: place, title: place })}
          />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  const button = await screen.findByRole('button', { name: 'Descargar lista (CSV)' });
  await user.click(button);
  const bar = await screen.findByRole('progressbar', { name: 'Preparando… 2 de 3 filas' });
  return { user, unmount, button, bar, waiting };
}

const ended = () => waitFor(() => expect(screen.queryByRole('progressbar')).toBeNull());

test('an export shows how far it is, outlives a turned page, and saves every page in one file', async () => {
  const { user, bar, waiting } = await startExport();
  expect(bar).toMatchObject({ value: 2, max: 3 });
  await user.click(screen.getByLabelText('Página siguiente'));
  const formats = jest.spyOn(Intl, 'DateTimeFormat');
  await act(async () => waiting[0]!.resolve({ items: ['=Este'], next: null }));
  await ended();

  expect(formats).not.toHaveBeenCalled();
  const rows = ['Norte', 'Sur', "'=Este"].map((place) => `"${place}","2023-12-31","2023-12-31 21:30"\r\n`);
  expect(await textOfFile(jest.mocked(saveFile).mock.calls[0]![1])).toBe(
    `"Lugar","Fecha del donativo","Fecha"\r\n${rows.join('')}`,
  );
});

test('cancelling does not wait for the server, saves nothing, and gives the focus back', async () => {
  const { user, button, waiting } = await startExport();
  await user.click(screen.getByRole('button', { name: 'Cancelar la descarga' }));
  await ended();
  await act(async () => waiting[0]!.resolve({ items: ['Este'], next: 'more' }));
  expect(button).toHaveFocus();
  expect(waiting).toHaveLength(1);
  expect(saveFile).not.toHaveBeenCalled();
});

test('leaving the list stops its export', async () => {
  const { unmount, waiting } = await startExport();
  unmount();
  await act(async () => waiting[0]!.resolve({ items: ['Este'], next: null }));
  expect(saveFile).not.toHaveBeenCalled();
});

test('a lost connection saves no part of the list', async () => {
  const { waiting } = await startExport();
  await act(async () => waiting[0]!.reject(new DeskError('unreachable')));
  expect(await screen.findByRole('alert')).toBeVisible();
  expect(saveFile).not.toHaveBeenCalled();
});
