import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { MEMBER } from '../../storybook/desk.fixtures.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { batch } from '../../storybook/records.fixtures.ts';
import { NewGift } from '../donations/NewGift.tsx';
import { MailCodes } from './MailCodes.tsx';
import { NewBatch } from './NewBatch.tsx';

jest.setTimeout(30_000);

const show = (view, query, desk) =>
  renderUi(
    <FakeSite query={query} desk={desk}>
      {(setup) => (
        <DeskProvider {...setup} login={1} member={MEMBER} onAccessLost={jest.fn()}>
          {view}
        </DeskProvider>
      )}
    </FakeSite>,
  ).user;

async function fill(user, label, text) {
  await user.click(await screen.findByLabelText(label));
  await user.paste(text);
}

const press = async (user, name) =>
  user.click(await screen.findByRole('button', { name }, { timeout: 10_000 }));

const AGREED = { forestId: 'bakery-forest', prices: { tree: 3000, photo: 6500 } };

test('a transfer for the address’s forest says what it plants at the agreed price, and is saved so', async () => {
  const record = jest.fn(async () => ({ id: 'gift' }));
  const user = show(<NewGift />, '?view=newGift&forest=bakery-forest', { donations: { record } });
  await fill(user, /^Monto/, '1,000');
  expect(screen.getByLabelText(/^Monto/)).toHaveAccessibleDescription(/planta 33 árboles\. Sobran \$10/);
  await fill(user, /^Nombre\W*$/, 'Panadería');
  await press(user, 'Registrar');
  await waitFor(() => expect(record.mock.calls).toMatchObject([[AGREED]]));
});

test('its codes keep that price, and a project', async () => {
  const issue = jest.fn(async () => batch);
  const user = show(<NewBatch />, '?view=newBatch&forest=bakery-forest', { giftCodes: { issue } });
  await fill(user, /^Nombre del lote/, 'Fin de año');
  await fill(user, /^Número de códigos/, '5');
  await fill(user, /^Valor de cada uno/, '90');
  await user.selectOptions(screen.getByLabelText(/^Proyecto/), 'salento');
  await press(user, 'Crear códigos');
  await waitFor(() => expect(issue.mock.calls).toMatchObject([[{ ...AGREED, projectSlug: 'salento' }]]));
});

test('a list is reviewed again after each edit, and only its new addresses are mailed', async () => {
  const mail = jest.fn(async () => 2);
  const previewMail = jest
    .fn(async () => ({ freeCodes: 2, mailed: [{ email: 'rosa@example.org', mailedTo: 'rosa@example.org' }] }))
    .mockResolvedValueOnce({ freeCodes: 0, mailed: [] });
  const user = show(<MailCodes id="batch" />, '?view=mailCodes', { giftCodes: { mail, previewMail } });
  await fill(user, /^Correos/, 'Ana, ana@example.org\nrosa@example.org\nmario@example');
  await press(user, 'Revisar la lista');
  await screen.findByText(/Faltan 2 códigos/, {}, { timeout: 10_000 });
  expect(screen.getByRole('list', { name: 'Se quedan fuera' })).toHaveTextContent('mario@example Fila 3');
  expect(screen.queryByRole('button', { name: /^Enviar/ })).toBeNull();

  await fill(user, /^Correos/, '.org');
  expect(screen.queryByRole('list')).toBeNull();
  await press(user, 'Revisar la lista');
  await press(user, 'Enviar 2 códigos');
  const recipients = [
    { email: 'ana@example.org', name: 'Ana' },
    { email: 'mario@example.org', name: null },
  ];
  await waitFor(() =>
    expect(mail.mock.calls).toMatchObject([[{ batchId: 'batch', language: 'es', recipients }]]),
  );
});
