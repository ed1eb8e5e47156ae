import { about } from '@arbolitos/content-loader/generated/about.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CountriesMap } from './CountriesMap.tsx';

const meta: Meta<typeof CountriesMap> = {
  component: CountriesMap,
  args: about.es.presence,
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof CountriesMap> = {};
