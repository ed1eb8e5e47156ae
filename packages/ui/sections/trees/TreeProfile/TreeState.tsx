import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { Sprout, TreePine } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../primitives/Badge/Badge.tsx';

export function TreeState({ state }: Pick<PublicTree, 'state'>): ReactElement {
  const { t } = useTranslation('trees');
  return (
    <Badge $surface={state === 'planted' ? 'forest' : 'lemon'}>
      {state === 'planted' ? <TreePine /> : <Sprout />}
      {t(`tree.${state}`)}
    </Badge>
  );
}
