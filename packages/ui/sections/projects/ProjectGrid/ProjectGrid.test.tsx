import { screen } from '@testing-library/react';
import { patamban, projects } from '../../../storybook/fixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ProjectGrid } from './ProjectGrid.tsx';

test('shows the chosen country, with its short name on the card', () => {
  renderUi(<ProjectGrid projects={projects} country="ESTADOS UNIDOS" onFilter={jest.fn()} />);
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Estados Unidos');
  expect(screen.getByRole('article')).toHaveTextContent('ClevelandOhio, USA');
  expect(screen.getByRole('link')).toHaveAttribute('href', '/proyecto/cleveland');
});

test('says when a filter leaves nothing', () => {
  renderUi(<ProjectGrid projects={[patamban]} country="COLOMBIA" onFilter={jest.fn()} />);
  expect(screen.getByRole('status')).toHaveTextContent(
    'No se encontraron proyectos para el filtro seleccionado.',
  );
});
