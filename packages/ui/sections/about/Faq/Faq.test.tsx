import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { Faq } from './Faq.tsx';

test('a question opens its answer', async () => {
  const { user } = renderUi(
    <Faq title="Preguntas" questions={[{ question: '¿Cuándo?', answer: 'En junio.' }]} />,
  );
  expect(screen.getByText('En junio.')).not.toBeVisible();
  await user.click(screen.getByText('¿Cuándo?'));
  expect(screen.getByText('En junio.')).toBeVisible();
});

test('with no questions there is no heading', () => {
  renderUi(<Faq title="Preguntas" questions={[]} />);
  expect(screen.queryByRole('heading')).toBeNull();
});
