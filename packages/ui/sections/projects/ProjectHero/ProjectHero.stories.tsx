import type { Meta, StoryObj } from '@storybook/react-vite';
import { patamban } from '../../../storybook/fixtures.ts';
import { ProjectHero } from './ProjectHero.tsx';

const { name, state, country, picture } = patamban;

const meta: Meta<typeof ProjectHero> = {
  component: ProjectHero,
  args: { project: { name, state, country, picture, town: 'Tangancicuaro' } },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectHero>;

export const Default: Story = {};
