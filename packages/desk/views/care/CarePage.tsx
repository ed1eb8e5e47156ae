import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { CareDesk } from '../../port/care.ts';

interface CarePageProps {
  title: string;
  intro: string;
  children: (care: CareDesk) => ReactNode;
}

/** No link leads here when the backend has no `care`, but an address still can. */
export function CarePage({ title, intro, children }: CarePageProps): ReactElement {
  const { t } = useTranslation('care');
  const { care } = useDesk().desk;
  return (
    <DeskPage title={title} intro={care && intro}>
      {care ? children(care) : <Notice>{t('notOffered')}</Notice>}
    </DeskPage>
  );
}
