import { atlas } from '@arbolitos/content-loader/generated/atlas.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { clustersOf, MARK_HEIGHT, markWidth } from '@arbolitos/domain/map/arrange.ts';
import { cornerOf, stateAt, statesOf } from '@arbolitos/domain/map/geography.ts';
import { screen } from '@testing-library/react';
import fc from 'fast-check';
import { renderUi } from '../../../testing/renderUi.tsx';
import { TreeMap } from './TreeMap.tsx';

test('the outlines put each project in its own state, and the open sea in none', () => {
  const states = statesOf(atlas);
  expect(projects.es.map(({ location }) => stateAt(states, cornerOf(location))?.name.es)).toEqual(
    projects.es.map(({ state }) => state),
  );
  expect(stateAt(states, [24, -92])).toBeUndefined();
});

test('marks hold every tree once, and none covers another', () => {
  const point = fc.record({
    latitude: fc.nat(300),
    longitude: fc.nat(300),
    trees: fc.integer({ min: 1, max: 90_000 }),
    projectSlug: fc.constant(null),
    treeId: fc.constant(null),
  });
  const sum = (groups: { trees: number }[]): number => groups.reduce((all, { trees }) => all + trees, 0);
  const holds = fc.property(fc.array(point, { maxLength: 40, size: 'max' }), (points) => {
    const marks = clustersOf(points, ({ latitude, longitude }) => ({ x: longitude, y: latitude }));
    const covered = marks.filter((a) =>
      marks.some(
        (b) =>
          a !== b &&
          Math.abs(a.at.latitude - b.at.latitude) < MARK_HEIGHT &&
          Math.abs(a.at.longitude - b.at.longitude) < (markWidth(a.trees) + markWidth(b.trees)) / 2,
      ),
    );
    expect([sum(marks), covered]).toEqual([sum(points), []]);
  });
  fc.assert(holds, { seed: 12 });
});

test('its text accounts for every tree, also those that it cannot draw', () => {
  const trees = {
    points: [{ latitude: 19.8, longitude: -102.3, trees: 1200, projectSlug: 'patamban', treeId: null }],
    unplaced: [
      { projectSlug: 'patamban', trees: 1 },
      { projectSlug: 'removed', trees: 5 },
    ],
    waiting: 2,
  };
  renderUi(<TreeMap trees={trees} projects={projects.es} label="Tus árboles" roundedToMetres={250} />);
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    '1,201 árboles en Patamban',
    '5 árboles en otros lugares',
  ]);
  expect(screen.getByRole('figure', { name: 'Tus árboles' })).toHaveTextContent(
    /250 m.*1 árbol no tiene ubicación.*5 árboles plantados no aparecen.*2 árboles esperan/,
  );
});
