import { bundle } from './bundle.ts';

const GIVEN = ['GATSBY_SUPABASE_URL', 'GATSBY_SUPABASE_PUBLISHABLE_KEY'];

function scriptOf(contents: string): string {
  const define = GIVEN.map((name) => [`process.env.${name}`, JSON.stringify(process.env[name] ?? '')]);
  return bundle({ stdin: { contents, resolveDir: process.cwd() }, define: Object.fromEntries(define) });
}

export interface HeadScripts {
  /** A translator may act, and a visitor may tap, before any file of ours has arrived. */
  everyPage: string;
  myTrees: string;
}

export function headScripts(): HeadScripts {
  return {
    everyPage: scriptOf(`
      import { watchTranslation } from '@arbolitos/ui/provider/translation/watchTranslation.ts';
      import { keepEarlyTaps } from './site/app/earlyTaps.ts';
      import { startWithFirstScreen } from './site/app/firstScreen.ts';
      import { noteSource } from './site/donor/noteSource.ts';
      watchTranslation();
      keepEarlyTaps();
      startWithFirstScreen();
      noteSource(location, document.referrer);`),
    myTrees: scriptOf(`import { askEarly } from './site/backend/treeRow.ts'; askEarly();`),
  };
}
