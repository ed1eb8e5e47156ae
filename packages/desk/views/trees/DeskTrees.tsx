import { parseTreeId, treeIdInLink } from '@arbolitos/domain/donations/codes.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { ScanTag } from './ScanTag.tsx';
import { TreeList } from './TreeList.tsx';

/**
 * Opens a tree from its tag or its ID, and lists all trees.
 *
 * **Use something else** to plant many at once: `DeskPlanting`.
 *
 * **Keyboard and screen readers:** the tag's button is a file input; typing the ID does the same without a camera.
 */
export function DeskTrees(): ReactElement {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  const navigate = useNavigate();
  return (
    <DeskPage title={t('tabs.trees')}>
      <Panel $dense>
        <Actions>
          <ScanTag variant="primary" label={t('tree.scan')} />
        </Actions>
        <DeskForm
          variant="outline"
          fields={[{ name: 'treeId', hint: t('tree.idHint') }]}
          submitLabel={t('tree.open')}
          run={async ({ treeId }) =>
            navigate(href('tree', { id: parseTreeId(treeId) ?? treeIdInLink(treeId) }))
          }
        />
      </Panel>
      <TreeList />
    </DeskPage>
  );
}
