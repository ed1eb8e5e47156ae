import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import type { AvailableMethods, DonationOrder, StartedDonation } from '@arbolitos/domain/donations/api.ts';
import type { DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import { preselectionOfQuery } from '@arbolitos/domain/donations/preselection.ts';
import {
  prefillOfCodeLink,
  prefillOfForm,
  prefillOfLink,
  prefillOfStored,
  type Prefill,
} from '@arbolitos/domain/donations/prefill.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useLanguage, useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import type { DonationFlow } from '@arbolitos/ui/sections/giving/DonationWizard/DonationWizard.tsx';
import { startTransition, useCallback, useEffect, useRef, useState } from 'react';
import { askDonations } from '../backend/donations.ts';
import { continueFrom, startDonation } from '../backend/startDonation.ts';
import { leaveFor } from './leaveFor.ts';
import { attemptOfDraft, savedDonation, type DraftKeeping } from './savedDraft.ts';
import { useEarlierAttempt } from './useEarlierAttempt.ts';
import { useFragmentToken } from './useFragmentToken.ts';
import { useStepHistory } from './useStepHistory.ts';

const loadMethods = (): Promise<AvailableMethods> => askDonations('methods', {});

const donationKeeping: DraftKeeping = {
  saved: savedDonation,
  ofStored: prefillOfStored,
  ofReceipt: ({ form }) => prefillOfForm(form),
};

function forgetFragment(): void {
  const { history, location } = window;
  history.replaceState(history.state, '', location.pathname + location.search);
}

/** Connects the wizard to the backend, to the address, and to the tab's storage. The gift goes to `forest`. */
export function useDonationFlow(
  { search, hash }: { search: string; hash: string },
  forest?: string,
  keeping = donationKeeping,
): DonationFlow {
  const { saved: savedDraft, ofStored } = keeping;
  const language = useLanguage();
  const navigate = useNavigate();
  const prices = usePrices();
  const token = useFragmentToken(hash);
  const [prefill, setPrefill] = useState<Prefill>();
  const [isTouched, setIsTouched] = useState(false);
  // It draws the whole page again, which must not hold up the answer to the tap.
  const onTouch = useCallback(() => startTransition(() => setIsTouched(true)), []);
  const { state: methods, retry: onRetryMethods } = useAsync(isTouched ? loadMethods : undefined);

  // Undefined until the saved draft is read, which an earlier change must not overwrite.
  const step = useRef<DonationDraft['step']>();
  const restore = useCallback((values: Prefill): void => {
    step.current = values.step ?? 1;
    // A first visit has nothing to restore, and need not draw the page again.
    if (Object.keys(values).length > 0) setPrefill(values);
  }, []);
  const noteStep = useStepHistory(useCallback((shown) => restore({ step: shown }), [restore]));

  useEffect(() => {
    const saved = savedDraft.read();
    const stored = ofStored(saved?.draft, prices);
    restore(saved?.query === search ? stored : prefillOfLink(preselectionOfQuery(search), prices, stored));
  }, [search, prices, restore, savedDraft, ofStored]);

  useEffect(() => {
    const withCode = prefillOfCodeLink(hash);
    if (!withCode) return;
    // From now on the draft holds it. A reload must not undo changes, nor a shared address give the code away.
    forgetFragment();
    restore(withCode);
  }, [hash, restore]);

  const startedHere = useRef<string>();
  const notice = useEarlierAttempt(token, startedHere, restore, search, keeping);

  const donate = async (order: DonationOrder): Promise<StartedDonation> => {
    const earlier = attemptOfDraft(savedDraft) ?? startedHere.current;
    if (earlier) continueFrom(earlier);
    const started = await startDonation(order);
    startedHere.current = started.receiptToken;
    const saved = savedDraft.read();
    if (saved) savedDraft.write({ ...saved, receiptToken: started.receiptToken });
    // Coming back later must not revive the attempt that this one replaces.
    if (token) forgetFragment();
    return started;
  };

  return {
    forest,
    offersUpdates: true,
    methods,
    prefill,
    notice,
    onRetryMethods,
    onTouch,
    onDraftChange(draft) {
      if (!step.current) return;
      savedDraft.write({ ...savedDraft.read(), draft, query: search });
      if (draft.step === 2) onTouch();
      if (draft.step !== step.current) noteStep(draft.step);
      step.current = draft.step;
    },
    onDonate: (order) => answerOf(donate(order)),
    onContinue: ({ receiptToken, checkout }) =>
      checkout ? leaveFor(checkout.url) : navigate(receiptPath(language, receiptToken)),
  };
}
