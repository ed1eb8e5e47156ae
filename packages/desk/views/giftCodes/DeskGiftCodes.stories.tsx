import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { CodeRecipient, GiftCode } from '../../port/giftCodes.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { CodeList } from './CodeList.tsx';
import { DeskGiftCodes } from './DeskGiftCodes.tsx';
import { MailCodes } from './MailCodes.tsx';
import { NewBatch } from './NewBatch.tsx';

const meta: Meta<typeof DeskGiftCodes> = {
  component: DeskGiftCodes,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=batches' } },
};
export default meta;

type Story = StoryObj<typeof DeskGiftCodes>;

export const Default: Story = {
  play: async ({ canvas }) => expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0),
};

export const Codes: Story = {
  parameters: { fake: { query: '?view=codes' } },
  render: () => <CodeList />,
  play: Default.play,
};

export const OneBatch: Story = {
  parameters: { fake: { query: '?view=codes' } },
  render: () => <CodeList id="batch" />,
  async play({ canvas }) {
    await canvas.findAllByRole('listitem');
    await canvas.findByRole('button', { name: /^Cancel/ });
  },
};

export const Issuing: Story = {
  parameters: { fake: { query: '?view=newBatch' } },
  render: () => <NewBatch />,
};

export const IssuingForAForest: Story = {
  parameters: { fake: { query: '?view=newBatch&forest=bakery-forest' } },
  tags: ['phone-only'],
  render: Issuing.render,
  async play({ canvas, userEvent }) {
    await userEvent.type(
      await canvas.findByRole('textbox', { name: /^(Valor de cada|Value of each)/ }),
      '100',
    );
    await canvas.findByText(/3 (árboles|trees)\./);
  },
};

export const Mailing: Story = {
  parameters: { fake: { query: '?view=mailCodes&id=batch' } },
  render: () => <MailCodes id="batch" />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('textbox', { name: /^(Correos|Addresses)/ }));
    await userEvent.paste(
      'Ana Ruiz, ana@example.org\nluis@gmial.com\nrosa@example.org\nana@example.org\nmario@example',
    );
    await userEvent.click(canvas.getByRole('button', { name: /^Revi/ }));
    await canvas.findByRole('button', { name: /^(Enviar|Send) 2/ }, { timeout: 10_000 });
  },
};

const mailedCode = (code: string, name: string, email: string, mail: CodeRecipient['mail']): GiftCode => ({
  code,
  batchId: 'batch',
  amount: 35000,
  balance: 35000,
  expiresOn: null,
  createdAt: '2025-05-02T18:00:00Z',
  recipient: { id: code, name, email, mail },
});

const MAILED = [
  mailedCode('CEDR05', 'Ana Ruiz', 'ana@example.org', 'sent'),
  mailedCode('P1N0S7', 'Rosa Ibarra', 'rosa@example.org', 'bounced'),
];

export const MailedCodes: Story = {
  parameters: { fake: { query: '?view=codes', desk: { giftCodes: { codes: listOf(MAILED) } } } },
  tags: ['phone-only'],
  render: Codes.render,
  play: Default.play,
};
