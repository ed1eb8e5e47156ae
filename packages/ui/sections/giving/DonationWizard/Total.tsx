import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import { pledgeOf, type DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { totalOf, treeCountOf } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { PRICES } from '@arbolitos/domain/prices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { smallPrint } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';

const Root = styled.div`
  padding-top: ${space[4]};
  border-top: 2px dashed ${tone.line};
  ${smallPrint}
  text-align: right;

  p {
    min-height: 1.6em;
  }
  p:first-child {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: ${space[3]};
  }
  strong {
    min-width: 0;
    color: ${tone.heading};
    font: 600 ${fontSize.xl} / 1.25 ${font.display};
  }
  small {
    font: 700 ${fontSize.sm} ${font.text};
  }
`;

/** What will be charged, and what it plants. */
export function Total({ draft, projects }: { draft: DonationDraft; projects?: ProjectName[] }): ReactElement {
  const { t } = useTranslation('donate');
  const { t: giving } = useTranslation('giving');
  const pledge = pledgeOf(draft);
  const [total, count] = [totalOf(pledge), treeCountOf(pledge)];
  const isMonthly = pledge.kind === 'monthly';
  const project = projects?.find(({ slug }) => slug === draft.projectSlug);
  const price = formatMxn(PRICES.tree, { short: true });
  const effect = count
    ? t(isMonthly ? 'total.monthly' : 'total.once', { trees: giving('trees', { count }) })
    : total > 0 && t('total.none', { price });

  return (
    <Root aria-live="polite" aria-atomic>
      <p>
        {t('total.label')}{' '}
        <strong>
          {formatMxn(total)} {isMonthly && <small>{t('total.everyMonth')}</small>}
        </strong>
      </p>
      <p>
        {effect} {project && <b>{t('total.project', { name: project.name })}</b>}
      </p>
    </Root>
  );
}
