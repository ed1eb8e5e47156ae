import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, organization } from '../../../storybook/fixtures.ts';
import { ResourceList } from './ResourceList.tsx';

const meta: Meta<typeof ResourceList> = {
  component: ResourceList,
  args: {
    title: 'Para el camino',
    intro: 'Guías y sitios que vale la pena conocer.',
    links: [...organization.links, { label: LONG_TEXT, href: 'https://www.example.org/escuelas' }],
    social: organization.social,
  },
  parameters: { frame: 'card' },
};
export default meta;

export const Default: StoryObj<typeof ResourceList> = {};
