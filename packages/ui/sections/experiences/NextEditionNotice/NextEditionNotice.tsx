import type { ChallengeEdition } from '@arbolitos/domain/content/challenge.ts';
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
}

/**
 * Once the Lemon Challenge is over, says that new sign-ups join the list for the next edition. Until then it shows nothing.
 *
 * **Use something else** for any other standing message: `Notice`.
 *
 * **Keyboard and screen readers:** a polite status.
 */
export function NextEditionNotice({ edition, isOver }: EditionProps): ReactElement | null {
  const { t } = useTranslation('experiences');
  const language = useLanguage();
  if (!isOver) return null;
  return <Notice>{t('challenge.nextEdition', { date: formatLongDate(edition.date, language) })}</Notice>;
}
