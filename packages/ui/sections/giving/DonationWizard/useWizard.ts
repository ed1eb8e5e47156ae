import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { CodeDetour, DonationOrder, StartedDonation } from '@arbolitos/domain/donations/api.ts';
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
import { totalOf, treePriceOf } from '@arbolitos/domain/donations/pledge.ts';
import { withOfferedPreset } from '@arbolitos/domain/donations/prefill.ts';
import { monthlyPresetsOf, type Prices } from '@arbolitos/domain/prices.ts';
import { useFormik } from 'formik';
import { useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import { useAsync, type Async } from '../../../hooks/useAsync.ts';
import { problemsIn, type Problems } from '../../../primitives/Field/checks.ts';
import { useLanguage } from '../../../provider/UiContext.ts';
import { checksOf, hasProblems } from './rules.ts';
import type { DonationFlow } from './types.ts';
import { useQuote } from './useQuote.ts';

export interface Wizard {
  flow: DonationFlow;
  form: ReturnType<typeof useFormik<DonationDraft>>;
  /** What is typed, less any choice that cannot stand now. */
  draft: DonationDraft;
  dispatch: (action: DraftAction) => void;
  fill: (values: Partial<DonationDraft>) => void;
  /** The prices at which a draft would be paid. */
  pricesOf: (draft: DonationDraft) => Prices;
  /** The server has corrected the price that this gift was first shown at. */
  isRepriced: boolean;
  /** What the gift code decides against the form, once the server has said so. */
  detour?: CodeDetour;
  /** Sends the order. Gives nothing if it was refused, or if the donor must first see another price. */
  start: () => Promise<StartedDonation | undefined>;
  payment: Async<StartedDonation | undefined>;
}

// React 18 warns of a layout effect on the server.
const useBeforePaint = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** A saved draft or a link may name a card, project, method or step that is not on offer. */
function settle(
  typed: DonationDraft,
  cards: DonationCardId[],
  { projects, methods }: DonationFlow,
  pricesOf: Wizard['pricesOf'],
): DonationDraft {
  const isShown = cards.includes(typed.card);
  const draft: DonationDraft = { ...typed, card: isShown ? typed.card : (cards[0] ?? typed.card), step: 1 };
  const pledge = pledgeOf(draft);
  const canPay = (method: PaymentMethod): boolean =>
    method === draft.method && !methodProblem(method, pledge.kind, totalOf(pledge, pricesOf(draft)));
  return {
    ...draft,
    step: isShown && typed.step === 2 && !hasProblems(draft) ? 2 : 1,
    projectSlug: projects?.some(({ slug }) => slug === draft.projectSlug) ? draft.projectSlug : '',
    method: methods.status === 'ready' && methods.data.methods.some(canPay) ? draft.method : '',
  };
}

/** Formik holds the draft and runs the fields; all other changes go through the domain's reducer. */
export function useWizard(cards: DonationCardId[], flow: DonationFlow): Wizard {
  const { forest, prefill, onDraftChange, onDonate, onContinue } = flow;
  const language = useLanguage();
  const payment = useAsync<StartedDonation | undefined>();
  const { today, pricesOf, isQuoted, take, detourOf, takeDetour } = useQuote();
  const presets = monthlyPresetsOf(today);

  const form = useFormik<DonationDraft>({
    initialValues: {
      ...EMPTY_DRAFT,
      card: cards[0] ?? EMPTY_DRAFT.card,
      monthlyPreset: presets[0] ?? EMPTY_DRAFT.monthlyPreset,
      ...withOfferedPreset(prefill ?? {}, today),
    },
    validate: (typed): Problems => problemsIn(checksOf(draft), typed),
    validateOnChange: false,
    validateOnBlur: false,
    async onSubmit(): Promise<void> {
      const started = await start();
      if (started) await onContinue(started);
    },
  });
  const { values, setFormikState } = form;
  const draft: DonationDraft = settle(values, cards, flow, pricesOf);
  const { method } = draft;
  const giftCode = (method === 'gift' && parseGiftCode(draft.giftCode)) || undefined;

  const detour = detourOf(draft);

  async function send(order: DonationOrder): Promise<StartedDonation | undefined> {
    const call = onDonate(order);
    const answer = await call;
    if (answer.ok || answer.error !== 'price_changed' || !answer.prices) return dataOf(call);
    take(answer.prices, giftCode);
    takeDetour(draft, answer.detour);
    return undefined;
  }
  async function start(): Promise<StartedDonation | undefined> {
    if (!method) return undefined;
    const gift = formOf(draft);
    const shownPrice = treePriceOf(gift.pledge.kind, pricesOf(draft));
    const asksForDetour = (!!giftCode && !detour && !!(forest || draft.projectSlug)) || undefined;
    const wantsUpdates = (flow.offersUpdates && draft.wantsUpdates) || undefined;
    return payment.run(() =>
      send({ ...gift, language, method, giftCode, shownPrice, forest, asksForDetour, wantsUpdates }),
    );
  }

  const dispatch = useCallback(
    (action: DraftAction) =>
      setFormikState((state) => ({ ...state, values: reduceDraft(state.values, action) })),
    [setFormikState],
  );

  // A monthly preset is a number of trees, so its amount follows their price.
  const priced = useRef(today);
  useBeforePaint(() => {
    const before = priced.current;
    priced.current = today;
    const monthlyPreset = (values.monthlyPreset / before.tree) * today.tree;
    if (today.tree !== before.tree)
      dispatch({ type: 'fill', values: withOfferedPreset({ monthlyPreset }, today) });
  });
  useEffect(() => {
    if (prefill) dispatch({ type: 'fill', values: withOfferedPreset(prefill, priced.current) });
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
    pricesOf,
    isRepriced: isQuoted(draft),
    detour,
    start,
    payment,
  };
}
