import type { Care } from '@arbolitos/domain/content/care.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';

interface CarbonEstimateProps {
  carbon: NonNullable<Care['carbon']>;
  surviving: number;
}

/** Two digits, since more would claim a precision that a factor does not have. */
export function CarbonEstimate({ carbon, surviving }: CarbonEstimateProps): ReactElement {
  const { t } = useTranslation('impact');
  const { kilogramsPerTreeYear: factor, source, href } = carbon;
  const kilograms = Number((surviving * factor).toPrecision(2));
  return (
    <Notice>
      <strong>
        {kilograms < 2000
          ? t('carbon.kilograms', { amount: kilograms })
          : t('carbon.tonnes', { amount: kilograms / 1000 })}
      </strong>{' '}
      {t('carbon.basis', { factor })} {href ? <Link href={href}>{source}</Link> : source}
    </Notice>
  );
}
