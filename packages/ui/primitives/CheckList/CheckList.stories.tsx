import type { Meta, StoryObj } from '@storybook/react-vite';
import { CheckList } from './CheckList.tsx';

const meta: Meta<typeof CheckList> = {
  component: CheckList,
  args: { lines: ['Un árbol nativo', 'Tres años de cuidados', 'Un certificado con tu nombre'] },
};
export default meta;

export const Default: StoryObj<typeof CheckList> = {};
