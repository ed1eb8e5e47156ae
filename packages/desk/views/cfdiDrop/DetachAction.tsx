import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';

interface DetachActionProps {
  paymentId: string;
  /** As the member saw it. */
  version?: string;
  onDetached?: () => void;
}

/** Undoes a wrong match. */
export function DetachAction({ paymentId, version, onDetached }: DetachActionProps): ReactElement | null {
  const { t } = useTranslation('cfdiDrop');
  const { cfdiDrop } = useDesk().desk;
  if (!cfdiDrop || !version) return null;
  return (
    <DeskAction
      label={t('detach.label')}
      confirm={t('detach.question')}
      run={() => cfdiDrop.detach(paymentId, version).then(onDetached)}
      done={t('detach.done')}
      refusals={{ changed_meanwhile: t('detach.changed') }}
    />
  );
}
