// Storybook compiles the panel's JSX to React.createElement, so each of its files imports React.
import React, { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Button } from 'storybook/internal/components';
import { addons, types, useStorybookApi, useStorybookState } from 'storybook/manager-api';
import { BrandPanel } from './BrandPanel.tsx';
import { Dot, Drawer, PHONE_WIDTH } from './styles.ts';
import { useTrial } from './useTrial.ts';

const PANEL = 'brand/panel';
/** Enough for the four main colours. */
const PANEL_HEIGHT = 370;

/** Shows that a trial is on, and opens the panel. On a Docs page or a phone it opens a drawer instead. */
function BrandTool(): ReactElement {
  const api = useStorybookApi();
  const { viewMode, layout } = useStorybookState();
  const hasPanels = viewMode === 'story' && window.innerWidth >= PHONE_WIDTH;
  const { trial } = useTrial();
  const [isOpen, setIsOpen] = useState(false);
  const [opener, setOpener] = useState<HTMLElement>();

  function open({ currentTarget }: React.SyntheticEvent): void {
    setOpener(currentTarget as HTMLElement);
    if (!hasPanels) return setIsOpen(!isOpen);
    api.togglePanel(true);
    if (layout.bottomPanelHeight < PANEL_HEIGHT) api.setSizes({ bottomPanelHeight: PANEL_HEIGHT });
    api.setSelectedPanel(PANEL);
  }
  function close(): void {
    setIsOpen(false);
    opener?.focus();
  }

  return (
    <>
      <Button variant="ghost" padding="small" ariaLabel={false} onClick={open}>
        <Dot data-on={!!trial} />
        {trial ? 'Brand on trial' : 'Try a brand'}
      </Button>
      {isOpen &&
        !hasPanels &&
        createPortal(
          <Drawer aria-label="Brand" onKeyDown={({ key }) => key === 'Escape' && close()}>
            <button className="close" autoFocus onClick={close}>
              Close
            </button>
            <BrandPanel />
          </Drawer>,
          document.body,
        )}
    </>
  );
}

addons.register('brand', () => {
  addons.add(PANEL, { type: types.PANEL, title: 'Brand', render: ({ active }) => active && <BrandPanel /> });
  addons.add('brand/tool', {
    type: types.TOOL,
    title: 'Brand',
    match: () => true,
    render: () => <BrandTool />,
  });
});
