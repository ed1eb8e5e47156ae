import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { DonationOrder, StartedDonation } from '@arbolitos/domain/donations/api.ts';
import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import {
  EMPTY_DRAFT,
  formOf,
  pledgeOf,
  reduceDraft,
  type DonationCardId,
  type DonationDraft,
  type DraftAction,
} from '@arbolitos/domain/donations/draft.ts';
import type { PaymentMethod } from '@arbolitos/domain/donations/kinds.ts';
import { methodProblem } from '@arbolitos/domain/donations/methods.ts';
import { totalOf } from '@arbolitos/domain/donations/pledge.ts';
import { useFormik } from 'formik';
import { useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import { lazy } from 'yup';
import { useAsync, type Async } from '../../../hooks/useAsync.ts';
import { useLanguage } from '../../../provider/UiContext.ts';
import { hasProblems, schemaOf } from './rules.ts';
import type { DonationFlow } from './types.ts';

export interface Wizard {
  flow: DonationFlow;
  form: ReturnType<typeof useFormik<DonationDraft>>;
  /** What is typed, less any choice that cannot stand now. */
  draft: DonationDraft;
  dispatch: (action: DraftAction) => void;
  fill: (values: Partial<DonationDraft>) => void;
  /** Null until a method is chosen. */
  order: DonationOrder | null;
  payment: Async<StartedDonation>;
}

// React 18 warns of a layout effect on the server.
const useBeforePaint = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** A saved draft or a link may name a card, project, method or step that is not on offer. */
function settle(
  typed: DonationDraft,
  cards: DonationCardId[],
  { projects, methods }: DonationFlow,
): DonationDraft {
  const isShown = cards.includes(typed.card);
  const draft: DonationDraft = { ...typed, card: isShown ? typed.card : (cards[0] ?? typed.card), step: 1 };
  const pledge = pledgeOf(draft);
  const canPay = (method: PaymentMethod): boolean =>
    method === draft.method && !methodProblem(method, pledge.kind, totalOf(pledge));
  return {
    ...draft,
    step: isShown && typed.step === 2 && !hasProblems(draft) ? 2 : 1,
    projectSlug: projects?.some(({ slug }) => slug === draft.projectSlug) ? draft.projectSlug : '',
    method: methods.status === 'ready' && methods.data.methods.some(canPay) ? draft.method : '',
  };
}

/** Formik holds the draft and runs the fields; all other changes go through the domain's reducer. */
export function useWizard(cards: DonationCardId[], flow: DonationFlow): Wizard {
  const { prefill, onDraftChange, onDonate, onContinue } = flow;
  const language = useLanguage();
  const payment = useAsync<StartedDonation>();

  const form = useFormik<DonationDraft>({
    initialValues: { ...EMPTY_DRAFT, card: cards[0] ?? EMPTY_DRAFT.card, ...prefill },
    validationSchema: lazy(() => schemaOf(draft)),
    validateOnChange: false,
    validateOnBlur: false,
    async onSubmit(): Promise<void> {
      const started = order && (await payment.run(() => dataOf(onDonate(order))));
      if (started) await onContinue(started);
    },
  });
  const { values, setFormikState } = form;
  const draft: DonationDraft = settle(values, cards, flow);
  const { method } = draft;
  const giftCode = (method === 'gift' && parseGiftCode(draft.giftCode)) || undefined;
  const order: DonationOrder | null = method ? { ...formOf(draft), language, method, giftCode } : null;

  const dispatch = useCallback(
    (action: DraftAction) =>
      setFormikState((state) => ({ ...state, values: reduceDraft(state.values, action) })),
    [setFormikState],
  );
  useEffect(() => {
    if (prefill) dispatch({ type: 'fill', values: prefill });
  }, [prefill, dispatch]);

  // The page saves what is reported, and a reload could overtake an ordinary effect.
  const reported = useRef(values);
  useBeforePaint(() => {
    if (reported.current === values) return;
    reported.current = values;
    payment.clearFailure();
    onDraftChange?.(values);
  });

  return {
    flow,
    form,
    draft,
    dispatch,
    fill: (values) => dispatch({ type: 'fill', values }),
    order,
    payment,
  };
}
