import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor } from '@testing-library/react';
import type { ReactElement } from 'react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { DeskError } from '../../port/errors.ts';
import {
  campaign,
  companyForest,
  fakeForests,
  manyForests,
  personalForest,
} from '../../storybook/forests.fixtures.ts';
import { FakeSite, type FakeSetup } from '../../storybook/frame.fixtures.tsx';
import { donation, grownPlanting } from '../../storybook/records.fixtures.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { AuditLog } from '../audit/AuditLog.tsx';
import { DonationRecord } from '../donations/DonationRecord.tsx';
import { NewPlanting } from '../plantings/NewPlanting.tsx';
import { ForestEditor } from './ForestEditor.tsx';
import { ForestRecord } from './ForestRecord.tsx';

jest.mock('@arbolitos/ui/primitives/Toast/ToastStack.tsx', () => ({
  ToastStack: ({ waiting }) => waiting.map(({ title }, index) => <p key={index}>{title}</p>),
}));

function open(view: ReactElement, fake: FakeSetup = {}) {
  const { user } = renderUi(
    <FakeSite {...fake}>
      {(setup) => (
        <DeskProvider
          {...setup}
          projects={[{ slug: 'patamban', name: 'Patamban' }]}
          login={1}
          onAccessLost={jest.fn()}
        >
          {view}
        </DeskProvider>
      )}
    </FakeSite>,
  );
  const fill = async (label: string | RegExp, text: string) => {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  };
  const press = async (name: string | RegExp) =>
    user.click(await screen.findByText(name, { selector: 'button' }));
  return { user, fill, press };
}

test('the address follows the title until it is typed, and one that is taken loses nothing', async () => {
  const save = jest.fn(fakeForests().save);
  const { fill, press } = open(<ForestEditor id="" />, { desk: { forests: { save } } });
  await fill('Título', '¡Día de las Madres!');
  expect(screen.getByLabelText('Dirección')).toHaveValue('dia-de-las-madres');
  await fill('Meta de árboles', '1,000');
  await press('Crear el bosque');
  expect(await screen.findByText(/Otro bosque ya usa esa dirección/)).toBeVisible();

  await fill('Dirección', 'Mamá 2027');
  await fill('Título', 'Para mamá');
  expect(screen.getByLabelText('Dirección')).toHaveAccessibleDescription(/\/bosque\/mama-2027,/);
  await press('Crear el bosque');
  await screen.findByText('Bosque creado');
  expect(save.mock.lastCall![0]).toMatchObject({
    slug: 'mama-2027',
    title: 'Para mamá',
    goal: 1000,
    isListed: true,
  });
});

test('a forest that has ended is edited, and sends what it showed', async () => {
  const ended = {
    ...companyForest,
    endsOn: '2020-01-01',
    hasEnded: true,
    logoPath: 'a.png',
    logoUrl: '/a.png',
  };
  const forests = fakeForests([ended]);
  const save = jest.fn(forests.save);
  const { fill, press } = open(<ForestEditor id={ended.id} />, { desk: { forests: { ...forests, save } } });
  await fill(/Precio acordado/, '60,000');
  await press('Guardar');
  expect(await screen.findByText('Escribe lo que cuesta un solo árbol')).toBeVisible();
  await fill(/Precio acordado/, '$28');
  await press('Quitarlo');
  await press('Guardar');
  await screen.findByText('Guardado');
  const [draft, seen] = save.mock.lastCall!;
  expect(ended).toMatchObject(seen!);
  expect(draft).toMatchObject({ ...seen, id: ended.id, treePrice: 2800, logoPath: null });
});

test('a text that changed while it was read is shown before it can be approved', async () => {
  let forest = personalForest;
  const review = jest.fn(async (_id: string, isListed: boolean, { story }: { story: string }) => {
    if (story !== forest.story) throw new DeskError('changed_meanwhile');
    return (forest = { ...forest, isListed, awaitsReview: false });
  });
  const { press } = open(<ForestRecord id={forest.id} />, {
    desk: { forests: { get: async () => forest, review } },
  });
  await screen.findByText(personalForest.story);
  forest = { ...forest, story: 'Otra cosa' };
  await press('Aprobar');
  expect(await screen.findByText('Otra cosa')).toBeVisible();
  expect(screen.getByText(/su texto cambió mientras lo leías/)).toBeVisible();
  await press('Aprobar');
  expect(await screen.findByText('Retirar la aprobación')).toBeVisible();
});

test('the widget’s line is copied in the chosen language', async () => {
  const { user, press } = open(<ForestRecord id={campaign.id} />);
  await user.click((await screen.findAllByLabelText(/Inglés|English/)).at(-1)!);
  await press('Copiar la línea');
  expect(await navigator.clipboard.readText()).toContain(
    'https://example.org/en/widget?forest=dia-de-las-madres',
  );
});

test('a forest that is not among the newest is searched for, and its trees are reserved', async () => {
  const reserve = jest.fn(async () => grownPlanting);
  const { user, fill, press } = open(<NewPlanting mode="reserve" />, {
    desk: { forests: fakeForests(manyForests), plantings: { reserve } },
  });
  await fill(/Búscalo por su nombre/, 'lucia-29');
  await screen.findByText(/Hay 1 bosque/);
  await user.selectOptions(screen.getByLabelText(/^Bosque/), 'personal-29');
  await user.clear(screen.getByLabelText(/Búscalo por su nombre/));
  await user.selectOptions(screen.getByLabelText('Proyecto'), 'patamban');
  await fill('Cuántos árboles', '12');
  await press(/Apartar/);
  await waitFor(() =>
    expect(reserve).toHaveBeenCalledWith(expect.objectContaining({ forestId: 'personal-29' })),
  );
});

test('a gift is moved to a forest and back to none', async () => {
  const { user } = open(<DonationRecord id={donation.id} />);
  const choose = async (id: string) => {
    await screen.findByText(/Un bosque para mamá \(/);
    const picker = screen.getByLabelText(/^Bosque/) as HTMLSelectElement;
    await user.selectOptions(picker, id);
    await user.click(picker.form!.querySelector('[type=submit]')!);
  };
  await user.click(await screen.findByText('Sumar a un bosque'));
  await choose(campaign.id);
  expect(await screen.findByText(campaign.title, { selector: 'a' })).toBeVisible();
  await choose('');
  await waitFor(() => expect(screen.queryByText(campaign.title, { selector: 'a' })).toBeNull());
});

test('the audit log says what changed of a forest, and no file’s name', async () => {
  const details = {
    ...{
      forestId: 'a',
      forest: 'Álamos',
      goal: { from: 100, to: 2000 },
      treePrice: { from: null, to: 3000 },
    },
    ...{ logoPath: { from: 'a.png', to: 'b.png' }, picture: { from: 'grove', to: 'wedding' } },
  };
  const entry = { id: '1', createdAt: campaign.createdAt, actor: null, subject: null, details };
  open(<AuditLog />, {
    desk: { audit: { list: listOf([{ ...entry, action: 'forest_corrected' as const }]) } },
  });
  const card = (await screen.findByText('Álamos', { selector: 'a' })).closest('li');
  for (const words of ['Bosque editado', '2,000', '$30', 'Logotipo: archivo nuevo', 'Boda'])
    expect(card).toHaveTextContent(words);
  expect(card).not.toHaveTextContent('.png');
});
