import { formatInCurrency, formatMxn } from '@arbolitos/domain/money.ts';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { Outcome } from '../../kit/useDeskMutation.ts';
import type { TaxReceipt } from '../../port/taxReceipts.ts';

interface TaxWords {
  statusOf(receipt: Pick<TaxReceipt, 'issuedAt' | 'state' | 'mail'>): Status;
  /** What became of a CFDI that was just attached or sent. */
  outcomeOf(receipt: TaxReceipt): string;
  refusals: Outcome<unknown>['refusals'];
}

const wrongRfc = z.object({ found: z.string(), expected: z.string() });
const wrongTotal = z.object({ found: z.number(), expected: z.number(), currency: z.string() });
const inUse = z.object({ confirmationId: z.string() });

/** Without the values, as from another backend, the refusal keeps its general words. */
const naming =
  <Values>(shape: z.ZodMiniType<Values>, say: (values: Values) => string) =>
  (details: unknown): string | undefined => {
    const { data } = shape.safeParse(details);
    return data && say(data);
  };

export function useTaxWords(): TaxWords {
  const { t } = useTranslation('desk');
  return {
    statusOf({ issuedAt, state, mail }) {
      if (!issuedAt) return { text: t('tax.requested'), mood: 'waiting' };
      if (state === 'to_cancel') return { text: t('tax.states.to_cancel'), mood: 'bad' };
      if (mail === 'sent') return { text: t('tax.issued'), mood: 'good' };
      return {
        text: t(`tax.states.${mail ?? 'issued'}`),
        mood: mail === 'unsent' || mail === 'failed' ? 'bad' : 'good',
      };
    },
    // A backend that says nothing of the mail has promised to send it.
    outcomeOf({ email, mail = 'pending' }) {
      if (!email) return t('tax.mail.noEmail');
      return t(`tax.mail.${mail === 'failed' ? 'unsent' : mail}`, { email });
    },
    refusals: {
      wrong_file_kind: t('tax.notCfdi'),
      not_paid: t('tax.moneyBack'),
      cfdi_wrong_rfc: naming(wrongRfc, (values) => t('tax.wrongRfc', values)),
      cfdi_in_use: naming(inUse, (values) => t('tax.inUse', values)),
      cfdi_wrong_total: naming(wrongTotal, ({ found, expected, currency }) =>
        t('tax.wrongTotal', {
          found: formatInCurrency(found, currency),
          expected: formatMxn(expected),
        }),
      ),
    },
  };
}
