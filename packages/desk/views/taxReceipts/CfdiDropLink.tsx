import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Files } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';

export function CfdiDropLink(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  if (!useDesk().desk.cfdiDrop) return null;
  return (
    <ButtonLink variant="outline" href={href('cfdiDrop')}>
      <Files />
      {t('tax.attachMany')}
    </ButtonLink>
  );
}
