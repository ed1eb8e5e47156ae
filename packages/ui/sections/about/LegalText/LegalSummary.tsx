import { mailUrl } from '@arbolitos/domain/contactLinks.ts';
import type { Organization } from '@arbolitos/domain/content/organization.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { CheckList } from '../../../primitives/CheckList/CheckList.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { eyebrow, leafShape } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';

const Root = styled(Split)`
  ${surface('sage')}
  ${leafShape}
  padding: ${space[7]} min(${space[7]}, ${space.gutter});

  h2 {
    margin-bottom: ${space[4]};
    font-size: ${fontSize.xxl};
  }
  ul {
    display: grid;
    gap: ${space[3]};
  }
  dt {
    ${eyebrow}
  }
  dd + dt {
    margin-top: ${space[3]};
  }
  dd {
    font-size: ${fontSize.sm};
  }
`;

interface LegalSummaryProps {
  summary: string[];
  organization: Organization;
}

export function LegalSummary({ summary, organization }: LegalSummaryProps): ReactElement {
  const { t } = useTranslation('legal');
  const { legalName, contact, privacyNoticeVersion } = organization;
  return (
    <Root $columns="3fr 2fr" $align="start">
      <div>
        <h2>{t('summary')}</h2>
        <CheckList lines={summary} />
      </div>
      <dl>
        <dt>{t('controller')}</dt>
        <dd>{legalName}</dd>
        <dt>{t('address')}</dt>
        <dd>{contact.address}</dd>
        <dt>{t('email')}</dt>
        <dd>
          <Link href={mailUrl(contact.email)}>{contact.email}</Link>
        </dd>
        <dt>{t('version')}</dt>
        <dd>{privacyNoticeVersion}</dd>
      </dl>
    </Root>
  );
}
