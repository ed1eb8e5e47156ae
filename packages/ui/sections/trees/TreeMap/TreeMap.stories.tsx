import { atlas } from '@arbolitos/content-loader/generated/atlas.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import type { Decorator, Meta, StoryObj } from '@storybook/react-vite';
import { useContext } from 'react';
import { expect } from 'storybook/test';
import { UiContext } from '../../../provider/UiContext.ts';
import { translated } from '../../../storybook/translated.ts';
import { allTrees, donorTrees, mapIsDrawn, oneTree } from './fixtures.ts';
import { TreeMap } from './TreeMap.tsx';

const meta: Meta<typeof TreeMap> = {
  component: TreeMap,
  args: { trees: oneTree, projects: projects.es, label: 'Dónde están', roundedToMetres: 100 },
};
export default meta;
type Story = StoryObj<typeof TreeMap>;

const withAtlas = (loadAtlas: () => Promise<Atlas>): Decorator =>
  function WithAtlas(Story) {
    return (
      <UiContext.Provider value={{ ...useContext(UiContext), loadAtlas: translated(loadAtlas) }}>
        <Story />
      </UiContext.Provider>
    );
  };

/** One tile, repeated, so that the story contacts nobody. */
const TILE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"><path d="M0 0h256v256H0z" fill="#e9e6dc"/><path d="M0 90h256M170 0v256" stroke="#fff" stroke-width="8"/></svg>',
)}`;

export const Default: Story = {};

export const SmallState: Story = {
  args: { trees: { points: [], unplaced: [{ projectSlug: 'salento', trees: 1 }], waiting: 0 } },
};

export const DonorsTrees: Story = { args: { trees: donorTrees } };

export const Everything: Story = { args: { trees: allTrees, tall: true } };

export const OneTreeChosen: Story = {
  args: { trees: donorTrees },
  play: async ({ canvas, canvasElement, userEvent }) => {
    await mapIsDrawn(canvasElement);
    await userEvent.click(canvas.getByRole('button', { name: /^6 .* Patamban/ }));
    await expect(canvas.getByRole('application')).toHaveFocus();
    await userEvent.click(await canvas.findByRole('button', { name: /^1 .* Patamban/ }));
    await expect(canvas.getByRole('link')).toHaveAttribute('href', expect.stringContaining('?id=ARB-7K3M'));
  },
};

export const WithStreets: Story = {
  decorators: withAtlas(async () => ({
    ...atlas,
    tiles: { address: TILE, attribution: '© Calles de muestra' },
  })),
  play: async ({ canvas, canvasElement, userEvent }) => {
    await mapIsDrawn(canvasElement);
    await expect(canvasElement.querySelector('img')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: /calles|streets/ }));
    await expect(canvas.getByText(translated('© Calles de muestra'))).toBeVisible();
  },
};

export const Loading: Story = { decorators: withAtlas(() => new Promise(() => {})) };

export const Failed: Story = {
  args: { trees: donorTrees },
  decorators: withAtlas(() => Promise.reject(new Error('No network'))),
};
