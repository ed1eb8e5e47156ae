import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { CalendarDays, Check, Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../primitives/Badge/Badge.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';

export interface ForestStandingProps {
  /** Its figures and its dates. */
  forest: Pick<ForestSummary, 'trees' | 'goal' | 'daysLeft' | 'isOpen'>;
}

/**
 * Where a forest stands, in a badge or two: its days left, that it has ended, that its goal is reached. Nothing if none applies.
 *
 * **Use something else** for its figures: `ForestProgress`.
 *
 * **Keyboard and screen readers:** plain text.
 */
export function ForestStanding({
  forest: { trees, goal, daysLeft, isOpen },
}: ForestStandingProps): ReactElement | null {
  const { t } = useTranslation('forests');
  if (isOpen && daysLeft === null && trees < goal) return null;
  return (
    <Stack $row $gap={2}>
      {trees >= goal && (
        <Badge $surface="sage">
          <Check />
          {t('standing.reached')}
        </Badge>
      )}
      {daysLeft !== null && (
        <Badge $surface="sand">
          <CalendarDays />
          {t('standing.daysLeft', { count: daysLeft })}
        </Badge>
      )}
      {!isOpen && (
        <Badge $surface="sand">
          <Sprout />
          {t('standing.ended')}
        </Badge>
      )}
    </Stack>
  );
}
