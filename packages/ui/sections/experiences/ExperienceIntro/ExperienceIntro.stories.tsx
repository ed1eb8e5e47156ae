import type { Meta, StoryObj } from '@storybook/react-vite';
import { facts, passage } from '../../../storybook/experienceFixtures.ts';
import { translated } from '../../../storybook/translated.ts';
import { KeyFacts } from '../KeyFacts/KeyFacts.tsx';
import { ExperienceIntro } from './ExperienceIntro.tsx';

const meta: Meta<typeof ExperienceIntro> = {
  component: ExperienceIntro,
  args: { passage },
  render: (args) => (
    <ExperienceIntro {...args}>
      <KeyFacts facts={translated(facts)} />
    </ExperienceIntro>
  ),
};
export default meta;

export const Default: StoryObj<typeof ExperienceIntro> = {};
