import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { organization } from '../../../storybook/fixtures.ts';
import { LegalText } from './LegalText.tsx';

const meta: Meta<typeof LegalText> = {
  component: LegalText,
  args: {
    organization,
    isDraft: false,
    summary: ['No vendemos tus datos.'],
    clauses: [
      { title: 'Qué datos recabamos', body: parseMarkdown('Tu **nombre** y tu correo, para responderte.') },
      { title: 'Tus derechos', body: parseMarkdown('- Acceder\n- Rectificar') },
    ],
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof LegalText> = {};
