import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { widgetWords } from '@arbolitos/content-loader/generated/words/widget.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { markup, Markup } from '@arbolitos/domain/markup.ts';
import { drawWidget, type WidgetLinks, type WidgetState } from './drawWidget.ts';
import { WIDGET_STYLES } from './widgetStyles.ts';

export interface WidgetPage {
  language: Language;
  organizationName: string;
  state: WidgetState;
  links: WidgetLinks;
  /** The address of the script that draws later states into `.state`. */
  script?: string;
}

/** The widget's whole document. */
export function widgetPage({ language, organizationName: name, state, links, script }: WidgetPage): string {
  const scripted = script
    ? markup`<noscript><style>main > .state { display: none; }</style>
<div class="state">${drawWidget({ status: 'noScript' }, language, links)}</div></noscript>
<script src="${script}" defer></script>`
    : '';
  return String(markup`<!doctype html><html lang="${language}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="robots" content="noindex">
<title>${widgetWords[language].title} | ${name}</title><style>${new Markup(WIDGET_STYLES)}</style></head>
<body><main><p class="pill brand"><img src="${logo.src}" alt="${logo.showsName ? name : ''}">${logo.showsName ? '' : markup`<span>${name}</span>`}</p>
<div class="state" tabindex="-1" aria-live="polite">${drawWidget(state, language, links)}</div>${scripted}</main></body></html>
`);
}
