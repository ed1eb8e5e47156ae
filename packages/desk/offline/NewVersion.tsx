import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../kit/DeskAction/DeskAction.tsx';
import { useShell } from './useShell.ts';

/** Offers a new version of the desk, which otherwise waits until the desk has been closed. */
export function NewVersion(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { update } = useShell();
  const [isOpenElsewhere, setOpenElsewhere] = useState(false);
  if (!update) return null;
  return (
    <Notice
      actions={
        <DeskAction label={t('version.update')} run={async () => setOpenElsewhere(!(await update()))} />
      }
    >
      {t(isOpenElsewhere ? 'version.openElsewhere' : 'version.waiting')}
    </Notice>
  );
}
