import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { textOfFile } from '@arbolitos/ui/testing/textOfFile.ts';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { giftSources } from '../../storybook/sources.fixtures.ts';
import { DeskSources } from './DeskSources.tsx';

jest.mock('@arbolitos/ui/saveFile.ts');

const bySource = Array.from({ length: 14 }, (_, index) => ({
  ...{ utmSource: `=link${index}`, utmMedium: null, utmCampaign: null, referringSite: 'example.org' },
  ...{ gifts: 1, trees: 3, income: 10_550 },
}));

test('the total and the export hold every row of the chosen period, shown or not', async () => {
  const load = jest.fn(async () => ({ ...giftSources, bySource }));
  const { user } = renderUi(
    <FakeSite query="?view=sources&from=2025-04-01" desk={{ sources: { load } }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          <DeskSources />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  fireEvent.change(screen.getByLabelText('Hasta'), { target: { value: '2025-05-31' } });
  const table = within(await screen.findByRole('table', { name: 'Por origen' }));
  expect(load).toHaveBeenLastCalledWith({ from: '2025-04-01', to: '2025-05-31' });
  expect(table.getAllByRole('rowheader', { name: /link/ })).toHaveLength(12);
  expect(table.getByRole('row', { name: /^Total ?14 donativos 42 \$1,477/ })).toBeTruthy();

  await user.click(screen.getAllByRole('button', { name: 'Descargar lista (CSV)' })[1]!);
  await waitFor(() => expect(saveFile).toHaveBeenCalled());
  const lines = (await textOfFile(jest.mocked(saveFile).mock.calls[0]![1])).trim().split('\r\n');
  expect(lines).toHaveLength(15);
  expect(lines.at(-1)).toBe(`"2025-04-01","2025-05-31","'=link13",,,"example.org",1,3,105.5`);

  await user.click(screen.getByRole('button', { name: 'Ver las 14 filas' }));
  expect(table.getAllByRole('rowheader', { name: /link/ })).toHaveLength(14);
});
