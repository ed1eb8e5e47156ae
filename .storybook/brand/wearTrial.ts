// Runs beside the stories, and dresses them in the brand on trial. With no trial it touches nothing.
import { choices as saved } from '@arbolitos/content-loader/generated/brand/brand.json';
import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import type { BrandTokens } from '@arbolitos/domain/brand/brand.ts';
import { brandTokens } from '@arbolitos/domain/brand/brandTokens.ts';
import { themeVariables } from '@arbolitos/ui/tokens/theme.ts';
import { FORCE_RE_RENDER } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { currentTrial, onTrial, type Trial } from './trial.ts';
import type { Face } from './trialFonts.ts';

const STYLE_ID = 'brand-trial';
const ROLES = ['display', 'text'] as const;
/** Drawing a certificate again at each step of a drag would make the drag stutter. */
const REDRAW_AFTER_MS = 80;

const original = structuredClone(brand);
// After an edit of the brand or the theme this module runs again, and its old rules must not hide the edit.
const style = document.getElementById(STYLE_ID) ?? document.createElement('style');
style.id = STYLE_ID;
style.remove();

/** By the name of their family in CSS. */
const families = new Map<string, Promise<Face[]>>();
let redraw: number | undefined;

const filesOf = ({ display, text, textBold }: Trial['fonts'], role: 'display' | 'text'): string =>
  role === 'display' ? display : [text, textBold].join(' ');

async function addFamily(target: Document, family: string): Promise<void> {
  for (const { bytes, descriptors } of (await families.get(family)) ?? [])
    target.fonts.add(new FontFace(family, bytes, descriptors));
}

function tokensOf(trial: Trial): BrandTokens {
  const tokens = brandTokens(trial);
  for (const role of ROLES) {
    const files = filesOf(trial.fonts, role);
    if (files === filesOf(saved.fonts, role)) continue;
    // A name of its own, so that no face of the saved font is mixed in.
    const family = `Trial ${role} ${files.replace(/[^\w .-]/g, '_')}`.trim();
    tokens.font[role] = `'${family}', ${tokens.font[role]}`;
    if (families.has(family)) continue;
    families.set(
      family,
      import('./trialFonts.ts').then(({ facesOf }) => facesOf(trial.fonts, role)),
    );
    void addFamily(document, family);
  }
  return tokens;
}

function wear(): void {
  const trial = currentTrial();
  const tokens = trial ? tokensOf(trial) : original;
  // The theme, the e-mails and the certificate all read this one object as they are drawn.
  for (const group of Object.keys(brand) as (keyof BrandTokens)[]) Object.assign(brand[group], tokens[group]);
  style.textContent = `html:root{${themeVariables()}}`;
  document.head.append(style);
  if (!document.querySelector('#storybook-root > *, #storybook-docs > *')) return;
  clearTimeout(redraw);
  redraw = window.setTimeout(() => addons.getChannel().emit(FORCE_RE_RENDER), REDRAW_AFTER_MS);
}

/** An e-mail lies in a frame, and asks the site for its fonts. The site has only the saved ones. */
function lendFonts({ target }: Event): void {
  const mail = target instanceof HTMLIFrameElement && target.srcdoc ? target.contentDocument : null;
  if (!mail || !currentTrial()) return;
  const rules = [...mail.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  for (const family of families.keys()) {
    for (const group of rules.filter((rule): rule is CSSMediaRule => 'media' in rule)) {
      const position = [...group.cssRules].findIndex(({ cssText }) => cssText.includes(`"${family}"`));
      if (position >= 0) group.deleteRule(position);
    }
    void addFamily(mail, family);
  }
}

onTrial(wear);
if (currentTrial()) wear();
document.addEventListener('load', lendFonts, { capture: true });
