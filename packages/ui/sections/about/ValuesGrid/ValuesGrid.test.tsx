import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ValuesGrid } from './ValuesGrid.tsx';

test('an icon is a picture when it starts with "/", and otherwise an emoji', () => {
  const items = ['/joy.svg', '🌱'].map((icon, index) => ({ icon, title: `Valor ${index}`, description: '' }));
  renderUi(<ValuesGrid title="Valores" intro="" items={items} />);
  const [pictured, written] = screen.getAllByRole('listitem');
  expect(pictured?.querySelector('img')).toHaveAttribute('src', '/joy.svg');
  expect(written?.querySelector('img')).toBeNull();
  expect(written).toHaveTextContent('🌱');
});
