import { screen } from '@testing-library/react';
import { brochure, edition, nextEdition } from '../../../storybook/experienceFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ChallengeActions } from './ChallengeActions.tsx';

const addresses = () => screen.getAllByRole('link').map((link) => link.getAttribute('href'));

test('a past edition keeps its brochure, and names the next one and leads to it', () => {
  renderUi(<ChallengeActions {...{ edition, brochure }} isOver next={nextEdition} />);
  expect(addresses()).toEqual(['/lemonchallenge2027', brochure]);
  expect(screen.getByRole('status')).toHaveTextContent('Lemon Challenge 2027, el 28 de agosto de 2027');
});

test('an open edition leads to its own form, and offers no brochure until it has one', () => {
  renderUi(
    <ChallengeActions edition={{ ...edition, year: 2025 }} brochure="" isOver={false} next={nextEdition} />,
  );
  expect(addresses()).toEqual(['/registro?edition=2025']);
  expect(screen.queryByRole('status')).toBeNull();
});
