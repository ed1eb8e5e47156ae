import type { StorybookConfig } from '@storybook/react-vite';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brandScript } from './managerBrand.ts';
import { contentFolders, generatedFolder } from '../packages/content-loader/contentFolders.ts';

const files = '**/*.stories.tsx';

/** One heading for each subfolder, such as "Gift codes" for `giftCodes`. A new subfolder needs no registration. */
function familiesIn(
  folder: string,
  heading: string,
): { directory: string; files: string; titlePrefix: string }[] {
  return readdirSync(new URL(folder, import.meta.url)).map((name) => ({
    directory: `${folder}/${name}`,
    files,
    titlePrefix: `${heading}/${name[0]?.toUpperCase()}${name.slice(1).replace(/[A-Z]/g, ' $&').toLowerCase()}`,
  }));
}

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: [
    './Introduction.mdx',
    { directory: './foundations', files, titlePrefix: 'Foundations' },
    { directory: '../packages/ui/primitives', files, titlePrefix: 'Primitives' },
    ...familiesIn('../packages/ui/sections', 'Sections'),
    { directory: '../packages/ui/screens', files, titlePrefix: 'Screens' },
    { directory: '../packages/desk/app', files, titlePrefix: 'Desk/App' },
    { directory: '../packages/desk/kit', files, titlePrefix: 'Desk/Kit' },
    ...familiesIn('../packages/desk/views', 'Desk/Views'),
    { directory: '../packages/server/documents', files },
    { directory: '../packages/ui/widget', files },
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    // The examples keep their pictures when an organisation deletes the sample's projects.
    ...[...new Set([...contentFolders(), resolve('tests/fixtures/content/0.1.0')])]
      .reverse()
      .map((from) => ({ from, to: '/content' })),
    { from: join(generatedFolder(), 'brand'), to: '/brand' },
  ],
  managerHead: (head) => `${head}${brandScript()}`,
  typescript: {
    // The default reader misses props that come through Pick, Omit or a styled component.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/ui/{primitives,sections,screens}/**/*.tsx', 'packages/desk/**/*.tsx'],
      exclude: ['**/*.{stories,test,fixtures}.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent, declarations }) =>
        !(parent ?? declarations?.[0])?.fileName.includes('node_modules'),
    },
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => ({
    ...vite,
    // public/ is the built site, not Storybook's assets.
    publicDir: false,
    // "Show code" names a component that has no doc comment by its function.
    build: {
      ...vite.build,
      reportCompressedSize: false,
      rolldownOptions: {
        ...vite.build?.rolldownOptions,
        output: { ...vite.build?.rolldownOptions?.output, keepNames: true },
      },
    },
    resolve: {
      ...vite.resolve,
      alias: {
        ...vite.resolve?.alias,
        '@arbolitos/content-loader/generated': generatedFolder(),
      },
    },
    server: { ...vite.server, watch: { ignored: ['**/{.cache,.build,.data,public,test-results}/**'] } },
  }),
};

export default config;
