import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { BlogList } from './BlogList.tsx';

const empty = <BlogList articles={[]} status="ready" hasMore={false} onMore={jest.fn()} />;

test('an empty Spanish blog says so', () => {
  renderUi(empty);
  expect(screen.getByRole('status')).toHaveTextContent('No hay artículos disponibles en este momento.');
  expect(screen.queryByRole('button')).toBeNull();
});

test('an empty English blog is coming soon', () => {
  renderUi(empty, { language: 'en' });
  expect(screen.getByRole('status')).toHaveTextContent('coming soon');
  expect(screen.getByRole('link', { name: 'Return to Home' })).toHaveAttribute('href', '/en');
});
