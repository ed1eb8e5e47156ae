import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { WIDGET_SIZE } from '@arbolitos/domain/forests/widget.ts';
import { isLanguage } from '@arbolitos/domain/language.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import type { WidgetForest, WidgetState } from './drawWidget.ts';
import { widgetPage } from './widgetPage.ts';

interface Widget {
  state: WidgetState;
  width: number;
}

const links = { page: 'about:blank', giveToForest: 'about:blank', giveAnyway: 'about:blank' };
const forest: WidgetForest = {
  title: 'Un bosque para mamá',
  language: 'es',
  trees: 640,
  goal: 1000,
  daysLeft: 12,
  isOpen: true,
};

/** A forest's progress on a partner's site, in the frame that the desk's line of HTML makes. */
const meta: Meta<Widget> = {
  title: 'Documents/Widget',
  args: { width: WIDGET_SIZE.maxWidth },
  parameters: { frame: 'card' },
  render: ({ state, width }, { globals }) => {
    const language = isLanguage(globals.locale) ? globals.locale : 'es';
    const html = widgetPage({ language, organizationName: organization[language].name, state, links });
    return (
      <iframe
        title="Widget"
        srcDoc={html.replaceAll('url(/brand/', 'url(./brand/')}
        width={width}
        height={WIDGET_SIZE.height}
        style={{ display: 'block', maxWidth: '100%', border: 0 }}
      />
    );
  },
  // Every state must fit the height that partners have pasted.
  play: async ({ canvasElement }) => {
    const find = () => canvasElement.querySelector('iframe')?.contentDocument?.querySelector('main');
    await waitFor(() => expect(find()?.ownerDocument.readyState).toBe('complete'));
    const card = find() as HTMLElement;
    // A font is fetched only once a layout needs it.
    card.getBoundingClientRect();
    await card.ownerDocument.fonts.ready;
    await expect([card.scrollWidth, card.scrollHeight]).toEqual([card.clientWidth, card.clientHeight]);
  },
};
export default meta;
type Story = StoryObj<Widget>;

const ready = (changes: Partial<WidgetForest>): WidgetState => ({
  status: 'ready',
  forest: { ...forest, ...changes },
});

export const Default: Story = { args: { state: ready({}) } };

export const Narrowest: Story = {
  args: {
    width: WIDGET_SIZE.minWidth,
    state: ready({
      title: 'Diez millones de árboles para devolverle el agua y la sombra a toda la sierra',
      trees: 9_876_543,
      goal: 10_000_000,
      daysLeft: 365,
    }),
  },
};

export const Ended: Story = { args: { state: ready({ trees: 1080, daysLeft: null, isOpen: false }) } };

export const Loading: Story = { args: { state: { status: 'loading' } } };

export const Failed: Story = { args: { state: { status: 'failed' }, width: WIDGET_SIZE.minWidth } };

export const Unknown: Story = { args: { state: { status: 'unknown' }, width: WIDGET_SIZE.minWidth } };

export const NoScript: Story = { args: { state: { status: 'noScript' } } };
