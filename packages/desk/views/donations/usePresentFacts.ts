import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { Present } from '@arbolitos/domain/presents/records.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useTranslation } from 'react-i18next';
import type { Facts } from '../../kit/DeskPage/facts.ts';

/** Whom a present is for, and what became of its e-mail. Any other record gets these columns empty. */
export function usePresentFacts(): (present?: Present | null) => Facts {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  return (present) => ({
    presentFor: present && `${present.recipientName} ${present.recipientEmail ?? ''}`.trim(),
    presentDelivery:
      present &&
      t(`present.delivery.${present.delivery}`, {
        date: formatLongDate(present.sentOn ?? present.sendOn, language),
      }),
  });
}
