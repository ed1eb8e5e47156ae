import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { answering, links, plantedTree, ready } from '../../../storybook/donationFixtures.ts';
import { TreeFinder, type TreeFinderProps } from './TreeFinder.tsx';

const meta: Meta<typeof TreeFinder> = {
  component: TreeFinder,
  args: { ...links, onSearch: fn(), onSendLink: answering(null) },
};
export default meta;
type Story = StoryObj<typeof TreeFinder>;

const searched = (
  result: NonNullable<TreeFinderProps['search']>['result'],
  query = plantedTree.id,
): Story => ({ args: { search: { query, result } } });

export const Default: Story = {};

export const Searching: Story = searched({ status: 'loading' });

export const Found: Story = searched(ready({ outcome: 'found', tree: plantedTree }));

export const Mistyped: Story = searched(ready({ outcome: 'mistyped' }), 'ARB-7K3M-9QX3');

export const Unknown: Story = searched(ready({ outcome: 'unknown' }));

export const Failed: Story = searched({ status: 'failed' });
