import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { projects, totonicapan } from '../../../storybook/fixtures.ts';
import { ProjectCarousel } from './ProjectCarousel.tsx';

const meta: Meta<typeof ProjectCarousel> = {
  component: ProjectCarousel,
  tags: ['cover'],
  args: { heading: { title: 'Nuestros proyectos', intro: 'Cada lugar pide sus propios árboles.' }, projects },
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ProjectCarousel>;

export const Default: Story = {};

export const OneProject: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'USA' }));
    await expect(canvas.getAllByRole('article')).toHaveLength(1);
  },
};

export const Empty: Story = { args: { projects: [], offersAll: true } };

export const AnotherCountry: Story = { args: { projects: [...projects, totonicapan], country: 'GUATEMALA' } };
