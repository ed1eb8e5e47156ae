import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { RegistrationForm } from './RegistrationForm.tsx';

const TEAM = 'Nombre del equipo (opcional)';
const FAILURE = 'ErrorHubo un problema al enviar tu información. Por favor intenta de nuevo.';

async function register(onSend, changes = {}) {
  const { user } = renderUi(<RegistrationForm onSend={onSend} />);
  const typed = { 'Nombre completo': 'Ana', 'Correo electrónico': 'ana@example.org', Teléfono: '5512345678' };
  for (const [label, text] of Object.entries({ ...typed, ...changes })) {
    await user.click(screen.getByLabelText(label));
    await user.paste(text);
  }
  await user.keyboard('{Enter}');
}

test.each([
  ['Nombre completo', 'Al', 'El nombre debe tener al menos 3 caracteres'],
  ['Correo electrónico', 'ana@@example.org', 'Introduce un correo electrónico válido'],
  ['Teléfono', '55-1234-567', 'El teléfono debe tener al menos 10 dígitos'],
  ['Teléfono', '5512345678 o 5587654321', 'Escribe un solo teléfono'],
  [TEAM, 'a'.repeat(201), 'el máximo es de 200 caracteres'],
])('a bad %s (case %#) is explained and not sent', async (label, text, message) => {
  const onSend = jest.fn();
  await register(onSend, { [label]: text });
  await screen.findByRole('group', { name: 'Revisa este dato' });
  expect(screen.getByLabelText(label)).toHaveAccessibleDescription(expect.stringContaining(message));
  expect(onSend).not.toHaveBeenCalled();
});

test('the shortest name and phone register without a team name, and the form empties', async () => {
  const onSend = jest.fn().mockResolvedValue('sent');
  await register(onSend);
  expect(await screen.findByRole('alert')).toHaveTextContent(
    '¡Registro exitoso!¡Gracias por registrarte! Nos pondremos en contacto muy pronto.',
  );
  expect(onSend.mock.calls).toEqual([
    [{ fullName: 'Ana', email: 'ana@example.org', phone: '5512345678', teamName: '' }],
  ]);
  expect(screen.getByLabelText('Nombre completo')).toHaveValue('');
});

test.each([
  ['failed', FAILURE],
  ['limited', '20 registros por hora'],
])('a %s registration is told and stays in the form', async (result, toast) => {
  await register(async () => result, { [TEAM]: 'Los Oyameles' });
  expect(await screen.findByRole('alert')).toHaveTextContent(toast);
  expect(screen.getByLabelText(TEAM)).toHaveValue('Los Oyameles');
});
