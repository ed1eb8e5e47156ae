import type { SiteLinks } from '@arbolitos/domain/content/donate.ts';
import type { Receipt } from '@arbolitos/domain/donations/api.ts';
import { giftPath } from '@arbolitos/domain/donations/links.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useOrigin } from '../../../hooks/useOrigin.ts';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useToast } from '../../../primitives/Toast/ToastProvider.tsx';
import { useLanguage, useOnSite, usePath } from '../../../provider/UiContext.ts';
import { fontSize, media, space } from '../../../tokens/tokens.ts';
import { ShareLink } from '../../trees/ShareLink/ShareLink.tsx';
import { TreeGrid } from '../../trees/TreeGrid/TreeGrid.tsx';
import { DonationRecord, type DonorActions } from '../DonationRecord/DonationRecord.tsx';
import { NextAction } from './NextAction.tsx';
import { ReceiptHeading } from './ReceiptHeading.tsx';

export interface DonationReceiptProps extends SiteLinks, DonorActions {
  /** The donation as it stands now. Null when the address names none. */
  receipt: LoadState<Receipt | null>;
  /** The donor has not yet been told of this payment: a toast thanks them once it is paid. */
  isNews?: boolean;
  /** The link was an earlier attempt's, and `receipt` is the one that took its place. */
  isReplacement?: boolean;
  /** Loads the receipt again after a failure. */
  onRetry?: () => void;
}

const TREES_SHOWN = 6;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 36rem);
  align-items: start;
  justify-content: center;
  gap: ${space[7]};

  h2 {
    font-size: ${fontSize.xxl};
  }
  ${media.lg} {
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 36rem);
  }
`;

function ReceiptTrees({ receipt, origin }: { receipt: Receipt; origin?: string }): ReactElement {
  const { t } = useTranslation('receipt');
  const site = useOrigin(origin);
  const onSite = useOnSite();
  const language = useLanguage();
  const gift = onSite(giftPath(language, receipt.giftToken));
  return (
    <Stack $gap={5}>
      <Stack $gap={2}>
        <h2>{t('trees.title', { count: receipt.treeCount })}</h2>
        <p>{t('trees.intro', { count: receipt.treeCount })}</p>
      </Stack>
      <TreeGrid trees={receipt.trees.slice(0, TREES_SHOWN)} />
      {receipt.treeCount > TREES_SHOWN && <ArrowLink href={gift}>{t('trees.all')}</ArrowLink>}
      <Panel $surface="sage" $gap={3}>
        <h3>{t('share.title')}</h3>
        <p>{t('share.text')}</p>
        <ShareLink url={site + giftPath(language, receipt.giftToken)} subject="gift" />
        <ArrowLink href={gift}>{t('share.open')}</ArrowLink>
      </Panel>
    </Stack>
  );
}

function NoDonation(): ReactElement {
  const { t } = useTranslation('receipt');
  const path = usePath();
  return (
    <Panel>
      <h2>{t('none.title')}</h2>
      <p>{t('none.text')}</p>
      <ButtonLink variant="primary" href={path('donate')}>
        {t('none.donate')}
      </ButtonLink>
      <ButtonLink variant="outline" href={path('myGifts')}>
        {t('none.find')}
      </ButtonLink>
    </Panel>
  );
}

/**
 * What became of a donation, in each of its states, with the way forward; once paid, its certificate and trees.
 *
 * **Use something else** for all of a donor's gifts: `DonorGifts`.
 *
 * **Keyboard and screen readers:** as `DonationRecord`. When a waiting payment settles, the new state is read without moving focus.
 */
export function DonationReceipt({
  receipt,
  isNews,
  isReplacement,
  onRetry,
  origin,
  ...record
}: DonationReceiptProps): ReactElement {
  const { t } = useTranslation('receipt');
  const showToast = useToast();
  const thanked = useRef<string>();
  const paid = receipt.status === 'ready' && receipt.data?.status === 'paid' ? receipt.data : undefined;
  useEffect(() => {
    if (!isNews || !paid || thanked.current === paid.receiptToken) return;
    thanked.current = paid.receiptToken;
    const kind = paid.kind === 'monthly' ? 'monthly' : 'once';
    showToast({ title: t(`toast.${kind}.title`), description: t(`toast.${kind}.description`) });
  });

  return (
    <Loaded
      state={receipt}
      failure={t('loadFailed')}
      onRetry={onRetry}
      minHeight={receipt.status === 'loading' ? '60vh' : undefined}
    >
      {(data) => (
        <Columns>
          {data ? (
            <DonationRecord
              key={data.receiptToken}
              donation={data}
              heading={<ReceiptHeading receipt={data} isReplacement={isReplacement} />}
              featured
              {...record}
            >
              <NextAction receipt={data} />
            </DonationRecord>
          ) : (
            <NoDonation />
          )}
          {data && data.treeCount > 0 && <ReceiptTrees receipt={data} origin={origin} />}
        </Columns>
      )}
    </Loaded>
  );
}
