import type { TeamMember } from '@arbolitos/domain/content/team.ts';
import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { TeamGroup } from './TeamGroup.tsx';

const show = (member: Omit<TeamMember, 'role'>) =>
  renderUi(<TeamGroup id="equipo" title="Equipo" intro="" members={[{ role: 'Vivero', ...member }]} />);

test.each([
  ['Ana Ruiz Soto', 'AR'],
  ['Lucía del Manzanar', 'LM'],
  ['A\u0301ngel  Ñúñez', 'ÁÑ'],
  ['ana ruiz', 'AR'],
  ['Łukasz', 'Ł'],
])('%s, with no picture, is shown as %s', (name, initials) => {
  show({ name });
  expect(screen.getByText(initials)).toBeVisible();
});

test('a video plays on focus, stops with Escape and plays again when pressed', async () => {
  const { user, container } = show({ name: 'Ana Ruiz', hoverVideo: '/ana.webm' });
  const video = () => container.querySelector('video');
  expect(video()).toBeNull();
  await user.tab();
  expect(screen.getByRole('button', { name: 'Ver el saludo de Ana Ruiz' })).toHaveFocus();
  expect(video()).toHaveAttribute('src', '/ana.webm');
  await user.keyboard('{Escape}');
  expect(video()).toBeNull();
  await user.keyboard('{Enter}');
  expect(video()).not.toBeNull();
  await user.tab();
  expect(video()).toBeNull();
});
