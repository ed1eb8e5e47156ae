import type { Meta, StoryObj } from '@storybook/react-vite';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { projectFigures } from '../../sections/projects/ProjectFigures/fixtures.ts';
import { screen } from '../../storybook/content.ts';
import { ProjectScreen, type ProjectScreenProps } from './ProjectScreen.tsx';

const meta: Meta<typeof ProjectScreen> = {
  component: ProjectScreen,
  tags: ['cover'],
  args: { loadFigures: async () => projectFigures },
  parameters: screen<ProjectScreenProps>('project', (language, slug) => {
    const project = projects[language].find((entry) => entry.slug === slug) ?? projects[language][0];
    return { project, others: projects[language].filter((other) => other !== project).slice(0, 3) };
  }),
};
export default meta;
type Story = StoryObj<typeof ProjectScreen>;

export const Default: Story = {};
