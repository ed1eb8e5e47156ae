import type { ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
import { RotateCcw, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import type { CareDesk, DeadTree } from '../../port/care.ts';

interface ReplaceActionProps extends Pick<ButtonLook, 'variant'> {
  care: CareDesk;
  trees: Pick<DeadTree, 'id' | 'canBeTold'>[];
  /** There are more dead trees than these. */
  isPart?: boolean;
}

/** Tells the donors of these dead trees, and puts the trees in the queue again. */
export function ReplaceAction({ care, trees, isPart, variant }: ReplaceActionProps): ReactElement {
  const { t } = useTranslation('care');
  const count = trees.length;
  const told = trees.filter(({ canBeTold }) => canBeTold).length;
  const labels = told
    ? ({ one: 'send', many: isPart ? 'sendOldest' : 'sendAll' } as const)
    : ({ one: 'queueOnly', many: 'queueAll' } as const);
  const question = [
    told > 0 && t('replace.willMail', { count }),
    told < count && (count === 1 ? t('replace.noEmail') : t('replace.willNotMail', { count: count - told })),
    t('replace.willQueue', { count }),
  ];
  const outcomeOf = (queued: number): string => {
    if (queued === 0) return t('replace.alreadyDone');
    // Where a colleague did some first, those left may all be of donors with no address.
    const isMailed = queued > count - told;
    return (
      t('replace.done', { count: queued }) + (isMailed ? ` ${t('replace.mailed', { count: told })}` : '')
    );
  };
  return (
    <DeskAction
      variant={variant}
      icon={told ? <Send /> : <RotateCcw />}
      label={t(`replace.${count === 1 ? labels.one : labels.many}`, { count })}
      confirm={question.filter(Boolean).join(' ')}
      run={() => care.replace(trees.map(({ id }) => id))}
      done={outcomeOf}
    />
  );
}
