import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { secondStep } from '../../../storybook/donationFixtures.ts';
import { presentFlow, typedPresent } from '../../../storybook/presentFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { PresentForm } from './PresentForm.tsx';

jest.setTimeout(30_000);

const button = (name) => screen.getByRole('button', { name });
const write = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });

function setUp(prefill, onDonate = jest.fn(presentFlow.onDonate)) {
  const { user } = renderUi(<PresentForm {...presentFlow} prefill={prefill} onDonate={onDonate} />);
  return { user, onDonate };
}

test('what is typed shows on the card as text, and goes into the order', async () => {
  const { user, onDonate } = setUp({ ...secondStep, step: 1 });
  const sendOn = dayInMexico(new Date(Date.now() + 5 * 86_400_000));
  write('Nombre de quien lo recibe', ' Lupita ');
  write(/^Tus palabras/, '<b>Hola</b>\nmamá');
  write('Correo de quien lo recibe', ' Lupita@Example.org');
  await user.click(button('Uno más'));
  await user.click(screen.getByRole('radio', { name: 'Otro día' }));
  write('Día del envío', sendOn);
  expect(screen.getByRole('figure')).toHaveTextContent(
    /Lupita<b>Hola<\/b> mamá2 arbolitos de parte de María José/,
  );

  await user.click(button('Continuar'));
  expect(screen.queryByRole('radio', { name: 'Código de regalo' })).toBeNull();
  expect(screen.queryByText('Personaliza tu donación')).toBeNull();
  expect(screen.getByText('Regalas un código para 2 arbolitos.')).toBeVisible();
  await user.click(screen.getByRole('radio', { name: /^Tarjeta/ }));
  await user.click(button('Finalizar'));
  await waitFor(() => expect(onDonate).toHaveBeenCalledTimes(1));
  expect(onDonate.mock.calls[0][0]).toMatchObject({
    pledge: { kind: 'tree', treeCount: 2 },
    shownPrice: 3500,
    present: {
      recipientName: 'Lupita',
      recipientEmail: 'lupita@example.org',
      message: '<b>Hola</b>\nmamá',
      sendOn,
    },
  });
});

test('an unfinished step lists every fault, and takes the focus there', async () => {
  const { user } = setUp({ message: 'a'.repeat(301), timing: 'later' });
  await user.click(button('Continuar'));
  expect(
    within(document.activeElement)
      .getAllByRole('link')
      .map((link) => link.textContent),
  ).toEqual([
    'Escribe el nombre de quien lo recibe',
    'Tus palabras (opcional): el máximo es de 300 caracteres',
    'Revisa el correo de quien lo recibe',
    'Elige el día del envío',
    'Correo electrónico inválido',
  ]);
});

test('a saved draft whose day has passed cannot be paid until it has another', async () => {
  const { user } = setUp({ ...typedPresent, ...secondStep, timing: 'later', sendOn: '2020-05-10' });
  expect(screen.getByLabelText('Día del envío')).toHaveAccessibleDescription(/Ese día ya pasó/);
  await user.click(screen.getByRole('radio', { name: 'Hoy mismo' }));
  write('Nombre de quien lo recibe', 'Lupe');
  expect(screen.queryByRole('button', { name: 'Finalizar' })).toBeNull();
  await user.click(button('Continuar'));
  expect(button('Finalizar')).toBeVisible();
});

test('after a change of price the buyer sees the new total, and nothing is charged', async () => {
  const changed = { ok: false, error: 'price_changed', prices: { tree: 4_000, photo: 7_000 } };
  const { user } = setUp({ ...typedPresent, ...secondStep, method: 'stripe' }, async () => changed);
  await user.click(button('Finalizar'));
  expect(await screen.findByText(/No te hemos cobrado nada/)).toBeVisible();
  expect(screen.getByText('$400.00 MXN')).toBeVisible();
});
