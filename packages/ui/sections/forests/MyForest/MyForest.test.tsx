import { Failure } from '@arbolitos/domain/failure.ts';
import { screen } from '@testing-library/react';
import { ready } from '../../../storybook/donationFixtures.ts';
import { ownedForest, ownerTools } from '../../../storybook/ownerFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { MyForest } from './MyForest.tsx';

const open = (owned, tools) => renderUi(<MyForest {...ownerTools} {...tools} owned={ready(owned)} />).user;
const button = (name) => screen.getByRole('button', { name });
const heading = (name) => screen.findByRole('heading', { name });

test('confirming takes a press, and then the public page is what is shared', async () => {
  const onConfirm = jest.fn(ownerTools.onConfirm).mockRejectedValueOnce(new Failure('unreachable'));
  const user = open(ownedForest('unconfirmed'), { onConfirm });
  expect(onConfirm).not.toHaveBeenCalled();
  await user.click(button('Confirmar mi bosque'));
  expect(await screen.findByRole('alert')).toHaveTextContent('No recibimos respuesta');

  await user.click(button('Confirmar mi bosque'));
  expect(await heading('Tu bosque está abierto')).toHaveFocus();
  const { href } = screen.getByRole('link', { name: /WhatsApp/ });
  expect(decodeURIComponent(href)).toMatch(
    / http:\/\/localhost\/bosque\/en-memoria-de-don-aurelio\?utm_source=whatsapp$/,
  );
});

test('closing can be undone', async () => {
  const user = open(ownedForest('open'));
  await user.click(button('Cerrar el bosque'));
  expect(await heading('Tu bosque está cerrado')).toHaveFocus();
  expect(screen.queryByRole('link', { name: /WhatsApp/ })).toBeNull();
  await user.click(button('Reabrir el bosque'));
  expect(await heading('Tu bosque está abierto')).toHaveFocus();
});

test('editing warns of leaving the list, accepts the past day it had, and never says that a hidden forest was saved', async () => {
  const { status, forest, fields } = ownedForest('ended');
  const saved = { ...fields, endsOn: '2020-01-01' };
  const onEdit = jest.fn(async () => ({ status: 'hidden' }));
  const user = open({ status, forest: { ...forest, isListed: true }, fields: saved }, { onEdit });
  await user.click(button('Editar'));
  expect(screen.getByText(/saldrá de ella/)).toBeVisible();
  await user.click(screen.getByRole('radio', { name: '50' }));
  await user.click(button('Guardar cambios'));
  expect(await heading('Ocultamos este bosque')).toHaveFocus();
  expect(onEdit).toHaveBeenCalledWith({ ...saved, goal: 50 });
  expect(screen.queryByText('Cambios guardados')).toBeNull();
});

test('an expired link offers another', async () => {
  const onSendLink = jest.fn(async () => ({}));
  const user = open('expired', { onSendLink });
  await user.type(screen.getByRole('textbox'), 'a@example.org{Enter}');
  expect(await screen.findByText(/Si ese correo tiene un bosque/)).toBeInTheDocument();
  expect(onSendLink).toHaveBeenCalledWith('a@example.org');
});
