import { donate } from '@arbolitos/content-loader/generated/donate.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { DonationWizard } from '../../sections/giving/DonationWizard/DonationWizard.tsx';
import { screen } from '../../storybook/content.ts';
import { flow, ready } from '../../storybook/donationFixtures.ts';
import { projectNames } from '../../storybook/fixtures.ts';
import { campaignForest, companyForest } from '../../storybook/forestFixtures.ts';
import { ForestScreen, type ForestScreenProps } from './ForestScreen.tsx';

const meta: Meta<typeof ForestScreen> = {
  component: ForestScreen,
  args: {
    forest: ready(campaignForest),
    projects: projectNames,
    origin: 'https://example.org',
    reportUrl: () => '/informe.pdf',
    loadWizard: async () => (props) => <DonationWizard {...flow} {...props} />,
  },
  parameters: screen<ForestScreenProps>('forest', (language) => ({ cards: donate[language].cards })),
};
export default meta;
type Story = StoryObj<typeof ForestScreen>;

export const Default: Story = {
  async play({ canvasElement }) {
    const canvas = within(canvasElement);
    await userEvent.click(canvas.getByRole('heading', { level: 1 }));
    await canvas.findAllByRole('spinbutton');
  },
};

export const PlantedAndClosed: Story = {
  args: { forest: ready({ ...companyForest, isOpen: false }) },
};
