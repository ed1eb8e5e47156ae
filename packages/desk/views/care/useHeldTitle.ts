import { useTranslation } from 'react-i18next';
import type { HeldRecord } from '../../port/care.ts';

export function useHeldTitle(): (record: HeldRecord) => string {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  return ({ kind, treeName, treeId, plantingNumber: number }) =>
    [t(`held.kind.${kind}`), treeName ?? treeId ?? (number && tDesk('planting.title', { number }))]
      .filter(Boolean)
      .join(': ');
}
