import { bundle } from './bundle.ts';

const GIVEN = ['GATSBY_SUPABASE_URL', 'GATSBY_SUPABASE_PUBLISHABLE_KEY'];

/** The files of site/head/, as text for a page's head. */
export type HeadScripts = Record<'everyPage' | 'myTrees', string>;

function scriptOf(name: keyof HeadScripts): string {
  const define = GIVEN.map((given) => [`process.env.${given}`, JSON.stringify(process.env[given] ?? '')]);
  return bundle({ entryPoints: [`site/head/${name}.ts`], define: Object.fromEntries(define) });
}

export const headScripts = (): HeadScripts => ({
  everyPage: scriptOf('everyPage'),
  myTrees: scriptOf('myTrees'),
});
