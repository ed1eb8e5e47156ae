import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { TaxRequest, TaxRequests } from '@arbolitos/domain/donations/api.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { CircleCheck, Clock, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../primitives/Badge/Badge.tsx';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Facts } from '../../../primitives/Facts/Facts.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import type { Surface } from '../../../tokens/surfaces.ts';
import { Renewals } from './Renewals.tsx';
import { useDetailFacts } from './useDetailFacts.ts';

type Alike = [TaxRequest, ...TaxRequest[]];

const LOOKS: Record<TaxRequest['state'], [Surface, LucideIcon]> = {
  requested: ['lemon', Clock],
  issued: ['sage', CircleCheck],
  to_cancel: ['sand', Undo2],
  void: ['sand', Undo2],
};

/** A year of monthly payments with the same details is one card. */
function grouped(requests: TaxRequest[]): [string, Alike][] {
  const groups = new Map<string, Alike>();
  for (const request of requests) {
    const key = JSON.stringify([request.state, request.isMailed, request.details]);
    groups.set(key, [...(groups.get(key) ?? []), request] as Alike);
  }
  return [...groups];
}

function RequestCard({
  alike,
  confirmationId,
  email,
}: { alike: Alike } & Pick<TaxRequests, 'confirmationId' | 'email'>): ReactElement {
  const { t } = useTranslation('invoicing');
  const language = useLanguage();
  const factsOf = useDetailFacts();
  const [{ state, isMailed, details }] = alike;
  const [surface, Icon] = LOOKS[state];
  const text = t(`made.${state}.text`);
  const mail = (): string | false => {
    if (state !== 'requested' && state !== 'issued') return false;
    if (!email) return t('made.noEmail');
    return t(isMailed ? 'made.mailed' : state === 'issued' ? 'made.notMailed' : 'made.willMail', { email });
  };

  return (
    <Panel as="article">
      <Stack $gap={3}>
        <Badge $surface={surface}>
          <Icon />
          {t(`made.${state}.badge`)}
        </Badge>
        <h2>{t(`made.${state}.title`)}</h2>
        <p>{(state === 'issued' ? [mail(), text] : [text, mail()]).filter(Boolean).join(' ')}</p>
      </Stack>
      <Facts
        facts={[
          ...factsOf(details),
          [t('fields.confirmationId.label'), confirmationId],
          [
            t('made.payments', { count: alike.length }),
            alike.map(({ paymentNumber, paidAt, amount }) => (
              <div
                key={paymentNumber}
              >{`${formatLongDate(paidAt, language)} · ${formatMxn(amount, { short: true })}`}</div>
            )),
          ],
        ]}
      />
    </Panel>
  );
}

interface MadeRequestsProps extends TaxRequests {
  /** Says whether the form should open with the renewals ticked. A mere correction should not undo a stop. */
  onEdit: (coversRenewals: boolean) => void;
  onStop?: () => Promise<TaxRequests>;
}

/** What a donor has asked for and how it stands, with the way back to the form while that can change anything. */
export function MadeRequests({
  requests,
  unrequestedPayments: count,
  confirmationId,
  email,
  willRenew,
  standing,
  onEdit,
  onStop,
}: MadeRequestsProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const isOpen = requests.some(({ state }) => state === 'requested');
  return (
    <>
      {count > 0 && (
        <Panel $surface="sage" $gap={3}>
          <p>{t('made.unrequested', { count })}</p>
          <Button onClick={() => onEdit(true)}>{t('send')}</Button>
        </Panel>
      )}
      {willRenew && <Renewals standing={standing} onEdit={() => onEdit(true)} onStop={onStop} />}
      {grouped(requests).map(([key, alike]) => (
        <RequestCard key={key} alike={alike} confirmationId={confirmationId} email={email} />
      ))}
      {isOpen && !standing && (
        <Button variant="outline" onClick={() => onEdit(false)}>
          {t('sent.correct')}
        </Button>
      )}
    </>
  );
}
