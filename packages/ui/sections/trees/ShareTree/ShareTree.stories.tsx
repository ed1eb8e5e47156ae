import type { Meta, StoryObj } from '@storybook/react-vite';
import { createRef } from 'react';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import { plantedTree } from '../../../storybook/donationFixtures.ts';
import { TreeDrawing } from '../TreeDrawing/TreeDrawing.tsx';
import { ShareTree } from './ShareTree.tsx';

const meta: Meta<typeof ShareTree> = {
  component: ShareTree,
  args: {
    url: `https://example.org/mis-arbolitos?id=${plantedTree.id}`,
    card: {
      id: plantedTree.id,
      name: 'Abuela Chela',
      line: 'Pino lacio · Patamban',
      caption: 'Foto del 13 de julio de 2024',
      photoUrl: plantedTree.photoUrl ?? undefined,
    },
  },
  parameters: { frame: 'card' },
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof ShareTree>;

export const Default: Story = {};

/** In place of the phone's share sheet, the picture that it would be handed appears under the buttons. */
export const OnAPhone: Story = {
  beforeEach: ({ canvasElement }) => {
    const sent = Object.assign(new Image(), { alt: 'JPEG' });
    sent.style.cssText = 'display:block;width:min(21rem,100%);margin:0 auto 1rem';
    const share = async ({ files: [file] = [] }: ShareData): Promise<void> => {
      if (file) canvasElement.append(Object.assign(sent, { src: URL.createObjectURL(file) }));
    };
    const sheet = Object.entries({ canShare: () => true, share });
    for (const [name, value] of sheet) Object.defineProperty(navigator, name, { value, configurable: true });
    return () => {
      sent.remove();
      for (const [name] of sheet) Reflect.deleteProperty(navigator, name);
    };
  },
  play: async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    // Until the picture is drawn, a tap shares the link alone.
    await waitFor(async () => {
      await userEvent.click(canvas.getByRole('button', { name: /Compartir|Share/ }));
      await expect(canvas.getByRole('img')).toHaveProperty('src');
    });
  },
};

const drawing = createRef<HTMLDivElement>();

export const OnAPhoneWithNoPhoto: Story = {
  ...OnAPhone,
  args: {
    drawing,
    card: {
      id: plantedTree.id,
      name: 'Un arbolito en Santa Rita Tlahuapan',
      line: 'Encino',
      caption: 'Ilustración, no es su foto',
    },
  },
  render: (args) => (
    <>
      <div ref={drawing} hidden>
        <TreeDrawing scene="ground" />
      </div>
      <ShareTree {...args} />
    </>
  ),
};
