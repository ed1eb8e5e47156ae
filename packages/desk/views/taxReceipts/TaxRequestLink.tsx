import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';

interface TaxRequestLinkProps {
  donationId: string;
  to: 'open' | 'make' | 'correct';
}

export function TaxRequestLink({ donationId, to }: TaxRequestLinkProps): ReactElement | null {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  if (!useDesk().desk.invoicing) return null;
  return (
    <div>
      <ArrowLink href={href('taxRequest', { id: donationId })}>{t(`tax.request.${to}`)}</ArrowLink>
    </div>
  );
}
