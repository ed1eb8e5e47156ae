import { mismatch } from './gatsbyInternals.ts';

const ENTRY_SCRIPTS = /(?:<script src="\/[^"]+\.js" async><\/script>)+/;
/** `SiteImage` reads it. A script sets it, so that nothing is held where scripts are off. */
const HELD = 'data-pictures-held';
/** A frame reaches the screen a little after its callback. */
const DRAWING_MS = 50;
const LONGEST_WAIT_MS = 2000;

// In the head, because a slow page is drawn before its end arrives.
const HOLD_PICTURES = `<script>document.documentElement.setAttribute("${HELD}","")</script>`;

function loadLater(tags: string): string {
  const sources = JSON.stringify([...tags.matchAll(/src="([^"]+)"/g)].map(([, source]) => source));
  return `<script>{
const waiting=${sources};
const load=()=>{
document.documentElement.removeAttribute("${HELD}");
waiting.splice(0).forEach(src=>document.body.append(Object.assign(document.createElement("script"),{src})));
};
const afterPaint=()=>requestAnimationFrame(()=>setTimeout(load,${DRAWING_MS}));
addEventListener("pointerdown",load);
setTimeout(load,${LONGEST_WAIT_MS});
const first=document.querySelector("img[fetchpriority=high]");
first.getClientRects().length?first.decode().then(afterPaint,load):load();
}</script>`;
}

/**
 * On a slow connection, Gatsby's scripts and other pictures would take bandwidth from the page's first one.
 * The page works without them, so they start once it is drawn, at the first touch, or after a wait.
 * They do not wait for a picture that is hidden, as the search page's is on the way to a tree.
 */
export function putPictureFirst(html: string): string {
  // A build with a warm cache keeps earlier pages, whole or with new script tags.
  if (!html.includes('fetchpriority="high"') || html.includes('const waiting=')) return html;
  if (!ENTRY_SCRIPTS.test(html)) throw mismatch('site/build/pictureFirst.ts', 'a page lacks its script tags');
  return html
    .replace(HOLD_PICTURES, '')
    .replace('</head>', `${HOLD_PICTURES}</head>`)
    .replace(ENTRY_SCRIPTS, loadLater);
}
