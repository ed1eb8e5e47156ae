import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import { Failure } from '@arbolitos/domain/failure.ts';
import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { NewForest } from './NewForest.tsx';

const field = (name) => screen.getByRole('textbox', { name });
const button = (name) => screen.getByRole('button', { name });

async function fillIn(onOpen, { title = 'Ana', email = 'ana@example.org' } = {}) {
  const { user } = renderUi(<NewForest pictures={forestPictures.es} onOpen={onOpen} />, {
    prices: { tree: 4000, photo: 7000 },
  });
  await user.click(screen.getByRole('radio', { name: 'Boda' }));
  await user.click(screen.getByRole('radio', { name: '25' }));
  for (const [name, text] of [
    [/Nombre/, title],
    [/correo/, email],
  ]) {
    await user.click(field(name));
    await user.paste(text);
  }
  return user;
}

test('says what the goal costs and where the mail went, and mends the address of the same forest', async () => {
  const onOpen = jest.fn();
  const user = await fillIn(onOpen, { email: 'Ana@gmial.com' });
  expect(field(/meta/)).toHaveAccessibleDescription(/\$1,000.*\$40/);
  await user.click(button('Abrir mi bosque'));
  expect(await screen.findByRole('heading', { name: 'Revisa tu correo' })).toHaveFocus();
  expect(screen.getByText('ana@gmial.com')).toBeVisible();

  await user.click(button('Corregir mi correo'));
  expect(field(/correo/)).toHaveFocus();
  await user.click(button('Usar ana@gmail.com'));
  await user.click(button('Abrir mi bosque'));
  await screen.findByRole('heading', { name: 'Revisa tu correo' });
  const forest = { picture: 'wedding', title: 'Ana', story: '', goal: 25, endsOn: null };
  expect(onOpen.mock.calls).toEqual([
    [{ ...forest, email: 'ana@gmial.com' }, false],
    [{ ...forest, email: 'ana@gmail.com' }, true],
  ]);
});

test('refuses a link before sending anything', async () => {
  const onOpen = jest.fn();
  const user = await fillIn(onOpen, { title: 'Ve a ejemplo.com' });
  await user.click(button('Abrir mi bosque'));
  expect(await screen.findByRole('group', { name: 'Revisa este dato' })).toHaveFocus();
  expect(field(/Nombre/)).toHaveAccessibleDescription(/no puede llevar enlaces/);
  expect(onOpen).not.toHaveBeenCalled();
});

test('a refusal states its limit and keeps what was typed', async () => {
  const user = await fillIn(() =>
    Promise.reject(new Failure('rate_limited', { limit: 3, scope: 'subject' })),
  );
  await user.click(button('Abrir mi bosque'));
  expect(await screen.findByRole('alert')).toHaveTextContent('hasta 3 enlaces por hora a un mismo correo');
  expect(field(/Nombre/)).toHaveValue('Ana');
});
