import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { ImportReport } from '../../port/imports.ts';
import { atDesk } from '../../storybook/frame.fixtures.tsx';
import { badSheet, historyLayout, historySheet } from '../../storybook/records.fixtures.ts';
import { DeskImport } from './DeskImport.tsx';
import { badVisits, goodVisits, visitLayout } from './visits.fixtures.ts';

const meta: Meta<typeof DeskImport> = {
  component: DeskImport,
  decorators: [atDesk],
  parameters: { fake: { query: '?view=sheet' } },
  args: { kind: 'planting' },
};
export default meta;

type Story = StoryObj<typeof DeskImport>;

type Play = NonNullable<Story['play']>;

const chooseFile: Play = async ({ canvas, userEvent }) => {
  await userEvent.upload(canvas.getByLabelText(/CSV/), new File([''], 'arbolitos.xlsx'));
  await expect(await canvas.findAllByRole('listitem')).not.toHaveLength(0);
};

const review: Play = async (context) => {
  const { canvas, userEvent } = context;
  await chooseFile(context);
  const [date, notes] = canvas.getAllByRole<HTMLSelectElement>('combobox').filter(({ value }) => !value);
  if (date && notes) {
    await userEvent.selectOptions(date, 'donatedOn');
    await userEvent.selectOptions(notes, 'leftOut');
  }
  await userEvent.click(canvas.getByRole('button', { name: /Continuar|Continue/ }));
  await expect(await canvas.findByRole('button', { name: /Cambiar|Change/ })).toBeVisible();
};

const history: Story = {
  args: { kind: 'history' },
  parameters: {
    fake: {
      query: '?view=history',
      desk: { imports: { layout: async () => historyLayout, preview: async () => historySheet } },
    },
  },
};

export const Default: Story = { play: review };

export const Columns: Story = { ...history, play: chooseFile };

export const ColumnsUndecided: Story = {
  ...history,
  play: async (context) => {
    await chooseFile(context);
    await context.userEvent.click(context.canvas.getByRole('button', { name: /Continuar|Continue/ }));
    await expect(await context.canvas.findByRole('alert')).toBeVisible();
  },
};

export const HistoryTotals: Story = { ...history, play: review };

export const BadRows: Story = {
  parameters: { fake: { desk: { imports: { preview: async () => badSheet } } } },
  play: review,
};

function visits(report: ImportReport): Story {
  const imports = { layout: async () => visitLayout, preview: async () => report, apply: async () => report };
  return { args: { kind: 'visits' }, parameters: { fake: { query: '?view=visitSheet', desk: { imports } } } };
}

export const VisitsStart: Story = visits(goodVisits);

export const Visits: Story = { ...visits(goodVisits), play: review };

export const BadVisits: Story = { ...visits(badVisits), play: review };

export const VisitsSaved: Story = {
  ...visits(goodVisits),
  play: async (context) => {
    const { canvas, userEvent } = context;
    await review(context);
    await userEvent.click(canvas.getByRole('button', { name: /^(Importar|Import)$/ }));
    await expect(await canvas.findByText(/^(Listo|Done): .*2 visit/)).toBeVisible();
  },
};
