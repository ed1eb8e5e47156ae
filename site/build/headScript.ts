import { bundle } from './bundle.ts';

/** For the head of every page: a translator may act, and a link may be followed, before any file of ours has arrived. */
export function headScript(): string {
  const contents = `import { watchTranslation } from '@arbolitos/ui/provider/translation/watchTranslation.ts';
    import { noteSource } from './site/donor/noteSource.ts';
    watchTranslation();
    noteSource(location, document.referrer);`;
  return bundle({ stdin: { contents, resolveDir: process.cwd() } });
}
