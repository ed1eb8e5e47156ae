import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { DeskError } from '../../port/errors.ts';
import type { GiftInvoicing, InvoicingDesk } from '../../port/invoicing.ts';
import { GiftPayments } from './GiftPayments.tsx';
import { TaxDetailsForm } from './TaxDetailsForm.tsx';

function GiftRequest({ gift, invoicing }: { gift: GiftInvoicing; invoicing: InvoicingDesk }): ReactElement {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  const { donationId, confirmationId, donor, email, payments, standing, details, willRenew, version } = gift;
  if (gift.isPaidWithCode) return <Notice>{t('tax.request.paidWithCode')}</Notice>;
  const withdraw = (part: string) => (): Promise<void> => invoicing.withdraw(donationId, part, version);
  const canRequest = willRenew || payments.some(({ isOpen }) => isOpen);
  return (
    <>
      <Panel $dense>
        <FactList
          facts={{
            donor,
            confirmationId: { text: confirmationId, href: href('donation', { id: donationId }) },
            email,
          }}
        />
        <GiftPayments payments={payments} withdraw={withdraw} />
        {willRenew && <p>{t(standing ? 'tax.request.renewalsOn' : 'tax.request.renewalsOff')}</p>}
        <Actions>
          {standing && (
            <DeskAction
              label={t('tax.request.stop')}
              run={withdraw('renewals')}
              done={t('tax.request.stopped')}
            />
          )}
          {details && (
            <DeskAction
              variant="quiet"
              label={t('tax.request.withdraw')}
              confirm={t(standing ? 'tax.request.withdrawAllQuestion' : 'tax.request.withdrawQuestion')}
              run={withdraw('all')}
              done={t('tax.request.withdrawn')}
            />
          )}
        </Actions>
      </Panel>
      {canRequest ? (
        <TaxDetailsForm gift={gift} invoicing={invoicing} />
      ) : (
        <Notice>{t(payments.length > 0 ? 'tax.request.nothingOpen' : 'tax.request.noMoney')}</Notice>
      )}
    </>
  );
}

export interface NewTaxRequestProps {
  /** The donation's ID. */
  id: string;
}

/**
 * One gift's request for a tax receipt, which staff make, correct or withdraw, with the details for its renewals.
 *
 * **Use something else** to attach the CFDI that answers it: `DeskTaxReceipts`.
 *
 * **Keyboard and screen readers:** a form whose warnings describe their fields. Withdrawing asks first.
 */
export function NewTaxRequest({ id }: NewTaxRequestProps): ReactElement {
  const { t } = useTranslation('desk');
  const { invoicing } = useDesk().desk;
  const loaded = useDeskQuery(() => invoicing?.ofGift(id) ?? Promise.reject(new DeskError('not_found')), id);
  return (
    <DeskPage narrow title={t('tax.request.title')} intro={t('tax.request.intro')}>
      <WhenLoaded loaded={loaded}>
        {(gift) => invoicing && <GiftRequest gift={gift} invoicing={invoicing} />}
      </WhenLoaded>
    </DeskPage>
  );
}
