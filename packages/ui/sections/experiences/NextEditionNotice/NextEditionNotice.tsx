import type { ChallengeEdition, EditionSummary } from '@arbolitos/domain/content/challenge.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';

/** What every part of the Lemon Challenge's pages that depends on its date takes. */
export interface EditionProps {
  /** The Challenge's name, logo, date and place. */
  edition: ChallengeEdition;
  /** Its day is over, so new sign-ups are for the next edition. */
  isOver: boolean;
  /** A later edition, which is named in place of the waiting list once this one is over. */
  next?: EditionSummary;
}

/**
 * Once the Lemon Challenge is over, says that new sign-ups join the list for the next edition, or names that edition if it is announced. Until then it shows nothing.
 *
 * **Use something else** for any other standing message: `Notice`.
 *
 * **Keyboard and screen readers:** a polite status.
 */
export function NextEditionNotice({ edition, isOver, next }: EditionProps): ReactElement | null {
  const { t } = useTranslation('experiences');
  const language = useLanguage();
  if (!isOver) return null;
  const date = formatLongDate(edition.date, language);
  if (!next) return <Notice>{t('challenge.nextEdition', { date })}</Notice>;
  const nextDate = formatLongDate(next.date, language);
  return <Notice>{t('challenge.laterEdition', { date, name: next.name, year: next.year, nextDate })}</Notice>;
}
