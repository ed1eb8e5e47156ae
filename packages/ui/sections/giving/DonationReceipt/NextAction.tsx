import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import { receiptPath, retryPath } from '@arbolitos/domain/donations/links.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { buttonStyles, type ButtonLook } from '../../../primitives/Button/buttonStyles.ts';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { useLanguage, useOnSite, usePath } from '../../../provider/UiContext.ts';

// Unlike other sites, a checkout opens in this tab: it leads back here.
const CheckoutLink = styled.a<{ $look: ButtonLook }>`
  ${buttonStyles}
`;

/** What the donor can do about a donation that is not paid. */
export function NextAction({ receipt }: { receipt: Receipt }): ReactElement | null {
  const { t } = useTranslation('receipt');
  const onSite = useOnSite();
  const path = usePath();
  const language = useLanguage();
  const { status, voucher, checkoutUrl, replacement } = receipt;
  const wizard = onSite(retryPath(language, receipt.receiptToken, !!receipt.present));

  const main = (href: string, label: string): ReactElement => (
    <ButtonLink variant="primary" href={href}>
      {label}
    </ButtonLink>
  );

  if (replacement?.receiptToken)
    return main(onSite(receiptPath(language, replacement.receiptToken)), t('actions.latest'));
  if (replacement) {
    return (
      <>
        {main(path('myGifts'), t('none.find'))}
        <ButtonLink variant="outline" href={path(receipt.present ? 'present' : 'donate')}>
          {t('actions.giveAgain')}
        </ButtonLink>
      </>
    );
  }
  if (voucher) return main(voucher.url, t(`voucher.${voucher.channel}.open`));
  if (status === 'failed') return main(wizard, t('actions.retry'));
  if (status === 'expired') return main(wizard, t('actions.restart'));
  if (status === 'review') return main(path('contact'), t('actions.contact'));
  if (status !== 'pending') return null;
  return (
    <>
      {checkoutUrl && (
        <CheckoutLink $look={{ variant: 'primary' }} href={checkoutUrl}>
          {t('actions.pay')}
        </CheckoutLink>
      )}
      <ButtonLink variant="outline" href={wizard}>
        {t('actions.change')}
      </ButtonLink>
    </>
  );
}
