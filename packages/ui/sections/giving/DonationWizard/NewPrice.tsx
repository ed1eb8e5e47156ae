import { pledgeOf } from '@arbolitos/domain/donations/draft.ts';
import { treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { radius } from '../../../tokens/tokens.ts';
import type { Wizard } from './useWizard.ts';

const Root = styled.div`
  border-radius: ${radius.md};
`;

/** Says why the total above it is not the one that the donor first saw, and that nothing was charged. */
export function NewPrice({
  wizard: { draft, pricesOf, payment, detour, flow },
}: {
  wizard: Wizard;
}): ReactElement {
  const { t } = useTranslation('donate');
  const price = formatMxn(treePriceOf(pledgeOf(draft).kind, pricesOf(draft)), { short: true });
  const name = flow.projects?.find(({ slug }) => slug === detour?.projectSlug)?.name;
  const { state } = payment;
  const root = useRef<HTMLDivElement>(null);
  // Focus leaves the button that was pressed, so that a second Enter agrees to nothing unread.
  useEffect(() => {
    if (state.status === 'ready' && !state.data) root.current?.focus();
  }, [state]);
  return (
    <Root ref={root} tabIndex={-1}>
      <Notice>
        {detour?.projectSlug && <b>{name ? t('detour.project', { name }) : t('detour.otherProject')} </b>}
        {detour?.hasOwnForest && <b>{t('detour.forest')} </b>}
        {t(draft.method === 'gift' ? 'newPrice.ofCode' : 'newPrice.today', { price })}
      </Notice>
    </Root>
  );
}
