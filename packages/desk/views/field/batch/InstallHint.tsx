import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../../../kit/DeskAction/DeskAction.tsx';
import { Actions } from '../../../kit/DeskPage/parts.ts';
import { useShell } from '../../../offline/useShell.ts';

export function InstallHint(): ReactElement | null {
  const { t } = useTranslation('field');
  const { install } = useShell();
  if (window.matchMedia?.('(display-mode: standalone)').matches) return null;
  return (
    <Fold title={t('install.title')} summary={t('install.why')} reveal={!!install}>
      {install ? (
        <Actions>
          <DeskAction icon={<Smartphone />} label={t('install.button')} run={install} />
        </Actions>
      ) : (
        <>
          <p>{t('install.android')}</p>
          <p>{t('install.iphone')}</p>
        </>
      )}
    </Fold>
  );
}
