import { events } from '@arbolitos/content-loader/generated/events.ts';
import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { StoryParameters } from '../../../storybook/content.ts';
import { Faq, type FaqProps } from './Faq.tsx';

const meta: Meta<typeof Faq> = {
  component: Faq,
  parameters: {
    frame: 'page',
    content: (language) => ({
      title: words[language].experiences.events.faq,
      questions: events[language].offers.privados.faq,
    }),
  } satisfies StoryParameters<FaqProps>,
};
export default meta;
type Story = StoryObj<typeof Faq>;

export const Default: Story = {};

export const AnswerOpen: Story = {
  async play({ canvasElement, userEvent }) {
    const [question] = canvasElement.querySelectorAll('summary');
    if (question) await userEvent.click(question);
    await expect(question?.parentElement).toHaveAttribute('open');
  },
};
