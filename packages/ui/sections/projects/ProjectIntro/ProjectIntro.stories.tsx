import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../storybook/fixtures.ts';
import { ProjectIntro } from './ProjectIntro.tsx';

const meta: Meta<typeof ProjectIntro> = {
  component: ProjectIntro,
  args: {
    project: {
      slug: 'patamban',
      title: 'Un bosque que vuelve a la ladera',
      subtitle: 'Pino y encino en la Meseta Purépecha',
      description: [`${LONG_TEXT}.`],
    },
  },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectIntro>;

export const Default: Story = {};
