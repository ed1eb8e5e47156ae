import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../kit/DeskAction/DeskAction.tsx';
import { useOffline, useOutboxState } from './OutboxProvider.tsx';
import { useShell } from './useShell.ts';

/** Offers a new version of the desk, which otherwise waits until the desk has been closed. */
export function NewVersion(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { update } = useShell();
  const [isOpenElsewhere, setOpenElsewhere] = useState(false);
  const { watch, keepsAll } = useOffline().outbox.shelf;
  const isShelfKept = useSyncExternalStore(watch, keepsAll, keepsAll);
  const { photos } = useOutboxState();
  // An update reloads the page, and would lose what only the page holds.
  if (!update || !isShelfKept || photos.some(({ isKept }) => !isKept)) return null;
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
