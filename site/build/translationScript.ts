import { bundle } from './bundle.ts';

/** For the head of every page: a translator may act before any file of ours has arrived. */
export function translationScript(): string {
  const contents = `import { watchTranslation } from '@arbolitos/ui/provider/translation/watchTranslation.ts';
    watchTranslation();`;
  return bundle({ stdin: { contents, resolveDir: process.cwd() } });
}
