import type { GiftSource } from '@arbolitos/domain/donations/source.ts';

export const SOURCE_KEY = 'arbolitos:source';

/** The widget names its partner's site as `ref`, because the browser would name ours. */
function siteOf(query: URLSearchParams, referrer: string, ownHost: string): string | undefined {
  const host = query.get('ref') || (referrer && new URL(referrer).hostname);
  return host && host !== ownHost ? host.replace(/^www\./, '') : undefined;
}

/**
 * Keeps, for this tab, where its visitor came from. That is the first page's link and referrer, until a link of
 * another campaign is opened. So coming back from a payment page changes nothing.
 */
export function noteSource(
  { search, hostname }: Pick<Location, 'search' | 'hostname'>,
  referrer: string,
): void {
  const query = new URLSearchParams(search);
  const [source, medium, campaign] = ['source', 'medium', 'campaign'].map(
    (part) => query.get(`utm_${part}`)?.slice(0, 500) || undefined,
  );
  try {
    const kept = JSON.parse(sessionStorage.getItem(SOURCE_KEY) ?? 'null') as GiftSource | null;
    const isAnotherLink =
      (source ?? medium ?? campaign) &&
      (source !== kept?.source || medium !== kept?.medium || campaign !== kept?.campaign);
    if (kept && !isAnotherLink) return;
    const found: GiftSource = { source, medium, campaign, site: siteOf(query, referrer, hostname) };
    sessionStorage.setItem(SOURCE_KEY, JSON.stringify(found));
  } catch {
    // With storage blocked, the gift has no source.
  }
}
