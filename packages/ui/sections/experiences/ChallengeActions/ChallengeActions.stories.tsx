import type { Meta, StoryObj } from '@storybook/react-vite';
import { brochure, edition, nextEdition } from '../../../storybook/experienceFixtures.ts';
import { ChallengeActions } from './ChallengeActions.tsx';

const meta: Meta<typeof ChallengeActions> = {
  component: ChallengeActions,
  args: { edition, brochure, isOver: false },
};
export default meta;
type Story = StoryObj<typeof ChallengeActions>;

export const Default: Story = {};

export const AfterTheDate: Story = { args: { isOver: true } };

export const WithALaterEdition: Story = { args: { isOver: true, next: nextEdition } };
