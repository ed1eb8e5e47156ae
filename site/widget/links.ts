import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import type { WidgetLinks } from '@arbolitos/ui/widget/drawWidget.ts';

/** `partner` goes along as `ref`, because the browser would name our own frame as the referrer. */
export function widgetLinks(language: Language, slug?: string, partner?: string): WidgetLinks {
  const source = new URLSearchParams({ utm_source: 'widget', ...(partner && { ref: partner }) });
  const withSource = (path: string): string => `${path}${path.includes('?') ? '&' : '?'}${source}`;
  return {
    page: withSource(pathOf('forest', language, slug)),
    giveToForest: withSource(donatePath(language, { forest: slug })),
    giveAnyway: withSource(donatePath(language)),
  };
}
