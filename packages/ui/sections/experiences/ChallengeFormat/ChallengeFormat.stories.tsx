import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChallengeFormat } from './ChallengeFormat.tsx';

const meta: Meta<typeof ChallengeFormat> = {
  component: ChallengeFormat,
  args: {
    rules: {
      title: 'Así se juega',
      intro: 'Gana quien planta más árboles correctamente.',
      figures: [
        { value: '10', label: 'personas por equipo' },
        { value: '20', label: 'minutos por partido' },
      ],
      rounds: [
        { title: 'Grupos', text: 'Juegan todos los equipos.' },
        { title: 'Final', text: 'Un partido decide la copa.' },
      ],
    },
  },
  parameters: { frame: 'page' },
};
export default meta;

export const Default: StoryObj<typeof ChallengeFormat> = {};
