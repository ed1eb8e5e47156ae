import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { sharedBy } from '@arbolitos/domain/forests/sharing.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { useTranslation } from 'react-i18next';
import { useLanguage, useOnSite } from '../provider/UiContext.ts';
import { useOrigin } from './useOrigin.ts';

/** Gives the link to the donation page that gives to a forest, or to none. */
export function useGiveLink(): (slug?: string) => string {
  const language = useLanguage();
  const onSite = useOnSite();
  return (slug) => onSite(donatePath(language, { forest: slug }));
}

/** The whole address of a forest's page, and the link that sends it by WhatsApp. */
export function useForestLinks(
  { slug, title }: Pick<ForestSummary, 'slug' | 'title'>,
  origin?: string,
): { url: string; whatsapp: string } {
  const { t } = useTranslation('forestPage');
  const language = useLanguage();
  const url = useOrigin(origin) + pathOf('forest', language, slug);
  return { url, whatsapp: whatsappUrl('', `${t('share.message', { title })} ${sharedBy('whatsapp', url)}`) };
}
