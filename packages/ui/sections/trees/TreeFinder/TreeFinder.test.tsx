import { screen } from '@testing-library/react';
import { links, ready, refusing } from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { TreeFinder } from './TreeFinder.tsx';

test('a blank search is explained and not made', async () => {
  const onSearch = jest.fn();
  const { user } = renderUi(<TreeFinder {...links} onSearch={onSearch} />);
  expect(screen.getByText('Los resultados de la búsqueda aparecerán aquí')).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Buscar' }));
  expect(screen.getByPlaceholderText('Ingresa el ID de tu arbolito')).toBeInvalid();
  expect(onSearch).not.toHaveBeenCalled();
});

test.each([
  ['ARB-7K3M-9QX3', ready({ outcome: 'mistyped' }), 'Revisa el ID'],
  ['PAY-7K3M9Q-482913', ready({ outcome: 'mistyped' }), 'Ese es el ID de confirmación'],
  ['ARB-7K3M-9QX2', ready({ outcome: 'unknown' }), 'No encontramos un arbolito'],
  ['ARB-7K3M-9QX2', { status: 'failed' }, 'No pudimos hacer la búsqueda'],
])('%s with %j names the cause and stays in the field', (query, result, message) => {
  renderUi(<TreeFinder {...links} search={{ query, result }} />);
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(screen.getByLabelText('ID de tu arbolito')).toHaveValue(query);
});

test('too many links asked for states the limit', async () => {
  const { user } = renderUi(
    <TreeFinder {...links} onSendLink={refusing({ error: 'rate_limited', limit: 3 })} />,
  );
  await user.click(screen.getByText('Perdí mi ID'));
  await user.type(await screen.findByLabelText('Correo electrónico'), 'a@example.org{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('hasta 3 enlaces por hora');
});

test('a fold that was opened before the scripts arrived gets its form with no further tap', async () => {
  const openEarly = (page) => page?.querySelector('details').setAttribute('open', '');
  renderUi(
    <div ref={openEarly}>
      <TreeFinder {...links} />
    </div>,
  );
  expect(await screen.findByLabelText('Correo electrónico')).toBeVisible();
});
