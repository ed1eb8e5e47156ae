// The widget's whole script, which site/build/widget.ts bundles apart from Gatsby's.
import { forestTextOf } from '@arbolitos/domain/forests/records.ts';
import { languageOfPath } from '@arbolitos/domain/language.ts';
import { drawWidget, type WidgetState } from '@arbolitos/ui/widget/drawWidget.ts';
import { loadForestSummary } from '../backend/forests.ts';
import { widgetLinks } from './links.ts';

/** The outermost page where the browser tells it, since site builders put pasted HTML in a frame of their own. */
function partnerSite(): string | undefined {
  // eslint-disable-next-line site/in-every-browser -- Firefox gives only the referrer
  const ancestors = Array.from(location.ancestorOrigins ?? []).reverse();
  const address = [...ancestors, document.referrer].find((each) => /^https?:/.test(each));
  return address && new URL(address).origin !== location.origin ? new URL(address).hostname : undefined;
}

const language = languageOfPath(location.pathname);
const slug = new URLSearchParams(location.search).get('forest')?.trim().toLowerCase() || undefined;
const links = widgetLinks(language, slug, partnerSite());
const root = document.querySelector('main > .state') as HTMLElement;

function show(state: WidgetState): void {
  const hadFocus = root.contains(document.activeElement);
  root.innerHTML = String(drawWidget(state, language, links));
  root.querySelector('button')?.addEventListener('click', () => void load());
  if (hadFocus) root.focus();
}

async function load(): Promise<void> {
  show({ status: 'loading' });
  try {
    const row = slug && (await loadForestSummary(slug));
    show(
      row ? { status: 'ready', forest: { ...row, ...forestTextOf(row, language) } } : { status: 'unknown' },
    );
  } catch {
    show({ status: 'failed' });
  }
}

void load();
