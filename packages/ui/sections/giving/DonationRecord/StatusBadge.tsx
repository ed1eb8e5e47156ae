import type { CurrentStatus } from '@arbolitos/domain/donations/currentStatus.ts';
import { CircleAlert, CircleCheck, CircleStop, Clock, Redo2, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../primitives/Badge/Badge.tsx';
import type { Surface } from '../../../tokens/surfaces.ts';

const LOOKS: Record<CurrentStatus, [Surface, LucideIcon]> = {
  paid: ['sage', CircleCheck],
  pending: ['lemon', Clock],
  waiting: ['lemon', Clock],
  review: ['lemon', Clock],
  failed: ['danger', CircleAlert],
  expired: ['danger', CircleAlert],
  overdue: ['danger', CircleAlert],
  ended: ['sand', CircleStop],
  refunded: ['sand', Undo2],
  cancelled: ['sand', Undo2],
  replaced: ['sand', Redo2],
};

export function StatusBadge({ status }: { status: CurrentStatus }): ReactElement {
  const { t } = useTranslation('receipt');
  const [surface, Icon] = LOOKS[status];
  return (
    <Badge $surface={surface}>
      <Icon />
      {t(`status.${status}.badge`)}
    </Badge>
  );
}
