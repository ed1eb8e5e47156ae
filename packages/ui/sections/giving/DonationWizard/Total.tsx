import { pledgeOf, type DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { totalOf, treeCountOf } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { smallPrint } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';
import type { Wizard } from './useWizard.ts';

const Root = styled.div`
  ${smallPrint}
  line-height: 1.4;
  text-align: right;

  &:not([data-running]) {
    padding-top: ${space[4]};
    border-top: 2px dashed ${tone.line};
  }
  p {
    min-height: 1.4em;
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

interface TotalProps {
  wizard: Wizard;
  draft: DonationDraft;
  /** Said in place of what it plants. */
  effect?: string;
  /** Stands under the amount that is being chosen, and not at the foot of a form. */
  isRunning?: boolean;
}

/** What will be charged, and what it plants. */
export function Total({ wizard, draft, effect, isRunning }: TotalProps): ReactElement {
  const { t } = useTranslation('donate');
  const { t: giving } = useTranslation('giving');
  const pledge = pledgeOf(draft);
  const prices = wizard.pricesOf(draft);
  const [total, count] = [totalOf(pledge, prices), treeCountOf(pledge, prices)];
  const isMonthly = pledge.kind === 'monthly';
  const project = wizard.flow.projects?.find(
    ({ slug }) => slug === (wizard.detour?.projectSlug ?? draft.projectSlug),
  );
  const price = formatMxn(prices.tree, { short: true });
  const plants = count
    ? t(isMonthly ? 'total.monthly' : 'total.once', { trees: giving('trees', { count }) })
    : total > 0 && t('total.none', { price });

  return (
    <Root aria-live="polite" aria-atomic data-running={isRunning}>
      <p>
        {t('total.label')}{' '}
        <strong>
          {formatMxn(total)} {isMonthly && <small>{t('total.everyMonth')}</small>}
        </strong>
      </p>
      <p>
        {effect ?? plants} {project && <b>{t('total.project', { name: project.name })}</b>}
      </p>
    </Root>
  );
}
