import { pledgeOf } from '@arbolitos/domain/donations/draft.ts';
import type { PaymentMethod } from '@arbolitos/domain/donations/kinds.ts';
import {
  METHOD_LIMITS,
  methodProblem,
  OXXO_MAX_AMOUNT,
  stripeChannels,
} from '@arbolitos/domain/donations/methods.ts';
import { totalOf } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { CreditCard, Gift, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { RadioCards, type RadioCard } from '../../../primitives/RadioCards/RadioCards.tsx';
import type { Wizard } from './useWizard.ts';

const ICONS = { stripe: <CreditCard />, paypal: <Wallet />, gift: <Gift /> };

const short = (centavos: number): string => formatMxn(centavos, { short: true });

/** The configured ways to pay, each with its limits, or with the reason why it cannot pay this gift. */
export function MethodChoice({ wizard: { draft, fill, flow, pricesOf } }: { wizard: Wizard }): ReactElement {
  const { t } = useTranslation('donate');
  const pledge = pledgeOf(draft);
  const total = totalOf(pledge, pricesOf(draft));
  const channels = stripeChannels(pledge.kind, total);

  const optionOf = (method: PaymentMethod): RadioCard<PaymentMethod> => {
    const name = method === 'stripe' && channels.length === 1 ? 'card' : method;
    const problem = methodProblem(method, pledge.kind, total);
    const hint = problem
      ? t(`methods.${problem.reason}`, { limit: 'limit' in problem && short(problem.limit) })
      : t(`methods.${name === 'stripe' && !channels.includes('oxxo') ? 'noOxxo' : name}Hint`, {
          min: short(METHOD_LIMITS[method].min),
          max: short(OXXO_MAX_AMOUNT),
        });
    return { value: method, label: t(`methods.${name}`), hint, icon: ICONS[method], disabled: !!problem };
  };

  return (
    <Loaded state={flow.methods} failure={t('methods.failed')} onRetry={flow.onRetryMethods}>
      {({ methods }) => (
        <RadioCards
          legend={t('fields.method')}
          options={methods.map(optionOf)}
          value={draft.method || undefined}
          onChange={(method) => fill({ method })}
        />
      )}
    </Loaded>
  );
}
