import '@arbolitos/content-loader/generated/brand/fonts.css';
import type { Preview } from '@storybook/react-vite';
import { lazy, Suspense, type ReactElement } from 'react';
import { configure } from 'storybook/test';
import './brand/wearTrial.ts';
import { chooseControls } from './controls/chooseControls.ts';
import { addContent, followToolbar } from './controls/content.ts';
import { loadChosenFiles } from './controls/pictures.ts';
import { withEdits } from './controls/withEdits.tsx';
import { showCode } from './docs/docsParameters.ts';
import { docsTheme } from './docs/docsTheme.ts';
import { addChromaticModes, MODES } from './modes.ts';
import { loadLanguage, withLanguage } from './withLanguage.tsx';
import { withLibrary } from './withLibrary.tsx';

// Every story's window loads this file, and only a Docs page needs the Docs blocks.
const DocsPage = lazy(async () => ({ default: (await import('./docs/DocsPage.tsx')).DocsPage }));
const docsPage = (): ReactElement => (
  <Suspense>
    <DocsPage />
  </Suspense>
);

const viewport = (name: string, { width, height }: { width: number; height: number }) => ({
  name: `${name} (${width} px)`,
  styles: { width: `${width}px`, height: `${height}px` },
});

const preview: Preview = {
  loaders: [loadLanguage, followToolbar, loadChosenFiles],
  decorators: [withEdits, withLibrary, withLanguage],
  tags: ['autodocs'],
  // `slug` is set by links, so that a card opens its own project or article.
  initialGlobals: { locale: 'es', slug: '' },
  globalTypes: {
    locale: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'es', title: 'Español' },
          { value: 'en', title: 'English' },
          { value: 'pseudo', title: 'Pseudo (stretched)' },
        ],
      },
    },
  },
  parameters: {
    layout: 'fullscreen',
    docs: { page: docsPage, theme: docsTheme, source: { type: 'code', transform: showCode } },
    controls: { expanded: true },
    viewport: {
      options: {
        narrow: viewport('Narrowest phone', { width: 320, height: 640 }),
        phone: viewport('Phone', MODES.phone.viewport),
        tablet: viewport('Tablet', MODES.tablet.viewport),
        desktop: viewport('Desktop', MODES.desktop.viewport),
      },
    },
    options: {
      storySort: {
        order: ['Introduction', 'Foundations', 'Primitives', 'Sections', 'Screens', 'Desk', 'Documents'],
      },
    },
  },
};

// A play function may be waiting for a lazy chunk on a busy machine.
configure({ asyncUtilTimeout: 10_000 });

export const argsEnhancers = [addChromaticModes, addContent];
export const argTypesEnhancers = [chooseControls];

export default preview;
