import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import type { ReactElement } from 'react';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';

interface TaxRequestLinkProps {
  donationId: string;
  label: string;
}

export function TaxRequestLink({ donationId, label }: TaxRequestLinkProps): ReactElement | null {
  const { href } = useRoute();
  if (!useDesk().desk.invoicing) return null;
  return (
    <div>
      <ArrowLink href={href('taxRequest', { id: donationId })}>{label}</ArrowLink>
    </div>
  );
}
