import { screen } from '@testing-library/react';
import { patamban, projects, totonicapan } from '../../../storybook/fixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ProjectCarousel, type ProjectCarouselProps } from './ProjectCarousel.tsx';

function show(props: Omit<ProjectCarouselProps, 'heading'>) {
  renderUi(<ProjectCarousel heading={{ title: 'Proyectos', intro: 'Aquí' }} {...props} />);
  return screen.queryAllByRole('tab').map((tab) => tab.textContent);
}

test('opens on Mexico whatever the order of the projects, and puts a new country last', () => {
  const tabs = show({ projects: [totonicapan, ...[...projects].reverse()] });
  expect(tabs).toEqual(['México', 'Colombia', 'USA', 'Guatemala']);
  expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('México');
});

test('has no tab for a country with no project, and opens on the first that has one', () => {
  expect(show({ projects: [totonicapan] })).toEqual(['Guatemala']);
  expect(screen.getByRole('article')).toHaveTextContent('Totonicapán, Guatemala');
});

test('takes the order and the short name that a project brings', () => {
  const first = { ...totonicapan, countryLabel: { name: 'Guatemala', shortName: '<Guate>', order: 0 } };
  expect(show({ projects: [patamban, first] })).toEqual(['<Guate>', 'México']);
});

test('keeps the tab that an app opens, though it is empty', () => {
  expect(show({ projects: [patamban], country: 'COLOMBIA' })).toEqual(['México', 'Colombia']);
  expect(screen.getByRole('status')).toHaveTextContent('No se encontraron proyectos');
});

test('says so when there is no project at all', () => {
  expect(show({ projects: [] })).toEqual([]);
  expect(screen.getByRole('status')).toHaveTextContent('No se encontraron proyectos');
});
