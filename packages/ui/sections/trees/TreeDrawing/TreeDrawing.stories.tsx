import { PLANT_FORMS } from '@arbolitos/domain/content/species.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TreeDrawing, type TreeDrawingProps } from './TreeDrawing.tsx';

const Framed = ({ side, ...props }: TreeDrawingProps & { side: string }): ReactElement => (
  <div style={{ position: 'relative', width: side, height: side }}>
    <TreeDrawing {...props} />
  </div>
);

const meta: Meta<typeof TreeDrawing> = {
  component: TreeDrawing,
  args: { scene: 'ground' },
  render: (args) => <Framed side="18rem" {...args} />,
  tags: ['phone-only'],
};
export default meta;
type Story = StoryObj<typeof TreeDrawing>;

export const Default: Story = {};

export const EveryForm: Story = {
  render: () => (
    <Stack $row $gap={1}>
      {PLANT_FORMS.flatMap((form) =>
        (['bag', 'ground'] as const).map((scene) => (
          <Framed key={form + scene} side="4.75rem" scene={scene} form={form} />
        )),
      )}
    </Stack>
  ),
};
