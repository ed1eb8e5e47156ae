import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import type { Prefill } from '@arbolitos/domain/donations/prefill.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import { isUnpaid } from '@arbolitos/domain/donations/summary.ts';
import { useLanguage, useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import type { DonationFlow } from '@arbolitos/ui/sections/giving/DonationWizard/DonationWizard.tsx';
import { useEffect, useState, type RefObject } from 'react';
import { loadLatestReceipt } from './loadLatestReceipt.ts';
import { attemptOfDraft, type DraftKeeping } from './savedDraft.ts';

/** Counts the times that Back has restored this page as it was left, without loading it. */
function useRestorations(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const note = ({ persisted }: PageTransitionEvent): void =>
      setCount((before) => before + Number(persisted));
    window.addEventListener('pageshow', note);
    return () => window.removeEventListener('pageshow', note);
  }, []);
  return count;
}

/**
 * Finds out what became of the attempt that the donor is back from. A provider's "cancel" and an expired
 * voucher's e-mail name it with `token`. After an OXXO voucher, which never leads back here, only the
 * draft knows it, or this page if it `started` it.
 */
export function useEarlierAttempt(
  token: string | null | undefined,
  started: RefObject<string | undefined>,
  refill: (values: Prefill) => void,
  search: string,
  { saved: savedDraft, ofReceipt }: DraftKeeping,
): DonationFlow['notice'] {
  const language = useLanguage();
  const navigate = useNavigate();
  const restorations = useRestorations();
  const [notice, setNotice] = useState<DonationFlow['notice']>();

  useEffect(() => {
    if (token === undefined) return;
    const saved = savedDraft.read();
    const isNewLink = !!token && saved?.retried !== token && saved?.receiptToken !== token;
    const earlier = isNewLink ? token : (attemptOfDraft(savedDraft) ?? started.current);
    if (!earlier) return;
    let isCurrent = true;
    void loadLatestReceipt(earlier)
      .catch(() => null)
      .then((receipt) => {
        if (!isCurrent) return;
        if (!receipt) return setNotice(isNewLink ? 'unrecovered' : undefined);
        // Whoever has paid, or holds a voucher, must not be invited to pay again.
        if (!isUnpaid(receipt)) return navigate(receiptPath(language, earlier), { replace: true });
        if (!token) return;
        // The address names the forest, so that a reload, Back and the other language keep it too.
        if (receipt.forest && !search) {
          const address = donatePath(language, { forest: receipt.forest.slug }) + window.location.hash;
          return navigate(address, { replace: true });
        }
        setNotice('unpaid');
        savedDraft.write({
          draft: {},
          query: '',
          ...savedDraft.read(),
          retried: token,
          ...(isNewLink && { receiptToken: undefined }),
        });
        if (isNewLink) refill(ofReceipt(receipt));
      });
    return () => {
      isCurrent = false;
    };
  }, [token, restorations, started, language, navigate, refill, search, savedDraft, ofReceipt]);

  return notice;
}
