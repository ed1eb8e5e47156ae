import { screen } from '@testing-library/react';
import { articles, nurseObjects } from '../../../storybook/fixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { BlogTeaser } from './BlogTeaser.tsx';

const EMPTY = 'No hay artículos disponibles en este momento.';
const show = (builtIn, published) =>
  renderUi(<BlogTeaser heading={{ title: 'Blog', intro: '' }} builtIn={builtIn} published={published} />);
const titles = () => screen.queryAllByRole('heading', { level: 3 }).map((heading) => heading.textContent);

test('rows join by date, a built-in article wins on its slug, and three are shown', () => {
  const row = { slug: 'mayo', title: 'Mayo', excerpt: '', publishedAt: '2025-05-02T03:00:00Z' };
  show(articles, {
    status: 'ready',
    data: [{ ...nurseObjects, title: 'Copia', publishedAt: '2026-01-01' }, row],
  });
  expect(titles()).toEqual(['Objetos nodriza', 'Mayo', 'Locos por los árboles']);
  expect(screen.getByText('1 de mayo de 2025')).toBeVisible();
  expect(screen.getByText('12 de junio de 2025')).toBeVisible();
  expect(screen.getByText('Imagen aquí')).toBeVisible();
});

test.each(['loading', 'failed'])('built-in articles stay while rows are %s', (status) => {
  show(articles, { status });
  expect(titles()).toHaveLength(3);
  expect(screen.queryAllByText('Cargando…')).toHaveLength(status === 'loading' ? 1 : 0);
});

test.each([
  [{ status: 'loading' }, 0],
  [{ status: 'failed' }, 1],
  [{ status: 'ready', data: [] }, 1],
])('with no built-in article and rows %j, the empty text shows %i times', (published, times) => {
  show([], published);
  expect(screen.queryAllByText(EMPTY)).toHaveLength(times);
});
