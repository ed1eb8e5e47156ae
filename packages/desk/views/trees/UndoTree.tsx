import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import type { DeskTree } from '../../port/planting.ts';

/** Takes back a tree that was planted by mistake, until its donor is told or someone visits it. */
export function UndoTree({ tree }: { tree: DeskTree }): ReactElement | null {
  const { t } = useTranslation('care');
  const { care } = useDesk().desk;
  if (!care?.undoTree || !tree.plantedOn || tree.isFinal || tree.condition) return null;
  return (
    <Actions>
      <DeskAction
        variant="quiet"
        label={t('undoTree.label')}
        confirm={t('undoTree.question')}
        run={async () => care.undoTree?.(tree.id)}
        done={t('undoTree.done')}
      />
    </Actions>
  );
}
