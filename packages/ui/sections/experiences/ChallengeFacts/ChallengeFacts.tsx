import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../provider/UiContext.ts';
import { KeyFacts, type KeyFactsProps } from '../KeyFacts/KeyFacts.tsx';
import type { EditionProps } from '../NextEditionNotice/NextEditionNotice.tsx';

export interface ChallengeFactsProps extends Pick<EditionProps, 'edition'>, Omit<KeyFactsProps, 'facts'> {}

/**
 * The Lemon Challenge's date, place, teams and categories on one card.
 *
 * **Use something else** to give the date and place a section of their own: `ChallengeVenue`.
 *
 * **Keyboard and screen readers:** as `KeyFacts`.
 */
export function ChallengeFacts({ edition, ...card }: ChallengeFactsProps): ReactElement {
  const { t } = useTranslation('experiences');
  const language = useLanguage();
  const travel = edition.travel.map(({ value, label }) => `${value} ${label}`);
  return (
    <KeyFacts
      {...card}
      facts={[
        { icon: 'calendar', label: t('challenge.date'), values: [formatLongDate(edition.date, language)] },
        { icon: 'place', label: t('challenge.place'), values: [edition.place], note: travel.join(' · ') },
        { icon: 'people', label: t('challenge.teams'), values: [edition.teams] },
        { icon: 'trophy', label: t('challenge.categories'), values: [edition.categories] },
      ]}
    />
  );
}
