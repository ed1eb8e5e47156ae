import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ProjectCard } from '../../sections/projects/ProjectCard/ProjectCard.tsx';
import { projects } from '../../storybook/fixtures.ts';
import { Container } from '../Container/Container.tsx';
import { Carousel } from './Carousel.tsx';

const slides = projects.map((project) => <ProjectCard key={project.slug} project={project} />);

const meta: Meta<typeof Carousel> = {
  component: Carousel,
  args: { label: 'Proyectos', children: slides },
  decorators: [
    (Story) => (
      <Container>
        <Story />
      </Container>
    ),
  ],
};
export default meta;
type Story = StoryObj<typeof Carousel>;

export const Default: Story = {};

export const OneSlide: Story = {
  args: { children: slides.slice(0, 1) },
  async play({ canvas }) {
    for (const arrow of canvas.getAllByRole('button')) await expect(arrow).toBeDisabled();
  },
};
