import type { Meta, StoryObj } from '@storybook/react-vite';
import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { expect, waitFor } from 'storybook/test';
import { ARTICLE, FROM_WORD } from './fixtures.ts';
import { Prose } from './Prose.tsx';

const meta: Meta<typeof Prose> = {
  component: Prose,
  args: { text: parseMarkdown(ARTICLE.es) },
};
export default meta;
type Story = StoryObj<typeof Prose>;

export const Default: Story = {};

export const PastedFromWord: Story = { args: { text: parseMarkdown(FROM_WORD.es) } };

export const MissingPicture: Story = {
  args: { text: [{ type: 'image', url: 'data:image/jpeg,', alt: 'El vivero en junio' }] },
  play: ({ canvas }) => waitFor(() => expect(canvas.getByRole('img')).not.toHaveAttribute('src')),
};
