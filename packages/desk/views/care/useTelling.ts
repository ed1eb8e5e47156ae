import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { FormField, Values } from '../../kit/DeskForm/fields.ts';
import type { FieldName } from '../../kit/DeskPage/facts.ts';
import type { Outcome } from '../../kit/useDeskMutation.ts';
import type { Mailed, Telling } from '../../port/planting.ts';

type Typed = Partial<Values<FieldName>>;

interface TellingParts {
  field: FormField<'tellAgain'>;
  refusals: Outcome<unknown>['refusals'];
  tellingOf(values: Typed): Telling;
  outcomeOf(result: Mailed): string;
}

/** The choice whether to mail a correction. It is asked, with no default, once something that `donors` were `told` is changed. */
export function useTelling(donors: number, told: Partial<Record<FieldName, string | null>>): TellingParts {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const { desk } = useDesk();
  const isAsked = (values: Typed): boolean =>
    donors > 0 &&
    (Object.keys(told) as FieldName[]).some((name) => cleanLine(values[name] ?? '') !== (told[name] ?? ''));
  return {
    field: {
      name: 'tellAgain',
      when: isAsked,
      hint: t('correction.toldHint', { count: donors }),
      options: [
        { value: '', label: tDesk('choose') },
        { value: 'no', label: t('correction.silently') },
        { value: 'yes', label: t('correction.tell') },
      ],
    },
    refusals: desk.care && { already_notified: t('correction.toldMeanwhile') },
    tellingOf: (values) => ({ tellAgain: isAsked(values) && values.tellAgain === 'yes' }),
    outcomeOf: ({ mailed }) =>
      mailed ? t('correction.mailed', { count: mailed }) : t('correction.notMailed'),
  };
}
