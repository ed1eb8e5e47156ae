import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { patamban, projects, totonicapan } from '../../../storybook/fixtures.ts';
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

test('offers the countries that have a project, and no other', async () => {
  const onFilter = jest.fn();
  renderUi(<ProjectGrid projects={[totonicapan, patamban]} onFilter={onFilter} />);
  const buttons = screen.getAllByRole('button').map((button) => button.textContent);
  expect(buttons).toEqual(['Todos', 'México', 'Guatemala']);
  await userEvent.click(screen.getByRole('button', { name: 'Guatemala' }));
  expect(onFilter).toHaveBeenCalledWith('GUATEMALA');
});
