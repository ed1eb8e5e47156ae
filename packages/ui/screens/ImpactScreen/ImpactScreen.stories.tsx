import { care } from '@arbolitos/content-loader/generated/care.ts';
import { impact as page } from '@arbolitos/content-loader/generated/impact.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { impact } from '../../sections/impact/ImpactFigures/fixtures.ts';
import { projectFigures } from '../../sections/projects/ProjectFigures/fixtures.ts';
import { screen } from '../../storybook/content.ts';
import { ImpactScreen, type ImpactScreenProps } from './ImpactScreen.tsx';

const meta: Meta<typeof ImpactScreen> = {
  component: ImpactScreen,
  args: { impact: { status: 'ready', data: impact }, loadPlantings: async () => projectFigures.plantings },
  parameters: screen<ImpactScreenProps>('impact', (language) => ({
    page: page[language],
    projects: projects[language],
    carbon: care[language].carbon,
  })),
};
export default meta;

export const Default: StoryObj<typeof ImpactScreen> = {};
