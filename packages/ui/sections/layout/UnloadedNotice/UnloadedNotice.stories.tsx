import type { Meta, StoryObj } from '@storybook/react-vite';
import { UnloadedNotice } from './UnloadedNotice.tsx';

const meta: Meta<typeof UnloadedNotice> = {
  component: UnloadedNotice,
  args: {
    message: 'La página no terminó de cargar. Revisa tu conexión y vuelve a intentarlo.',
    reload: 'Volver a cargar la página',
    close: 'Cerrar',
  },
  decorators: [
    // Stands for the screen, at whose foot the notice is fixed.
    (Story) => (
      <div style={{ contain: 'layout', height: '15rem' }}>
        <Story />
      </div>
    ),
  ],
};
export default meta;

export const Default: StoryObj<typeof UnloadedNotice> = {};
