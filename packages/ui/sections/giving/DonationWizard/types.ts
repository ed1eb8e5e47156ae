import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type {
  Answer,
  AvailableMethods,
  DonationOrder,
  StartedDonation,
} from '@arbolitos/domain/donations/api.ts';
import type { DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import type { Prefill } from '@arbolitos/domain/donations/prefill.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { PayPalSdk } from './paypalSdk.ts';

/** What the wizard needs from the app around it, with one card or with three. */
export interface DonationFlow {
  /** The ways to pay that are configured. Needed from the second step on. */
  methods: LoadState<AvailableMethods>;
  /** Starts the donation. A refusal is explained in the form, which keeps all that was typed. */
  onDonate: (order: DonationOrder) => Promise<Answer<StartedDonation>>;
  /** Takes the donor to `checkout.url`, or to the receipt when there is no checkout. The button stays busy until it settles. */
  onContinue: (started: StartedDonation) => void | Promise<void>;
  /** The projects that a donor can choose from. With none, the choice is not offered. */
  projects?: ProjectName[];
  /** The slug of the forest that the gift is for. It goes into the order. */
  forest?: string;
  /** The `forest` is known to take gifts, so the form can say that this one counts for it. */
  isForestOpen?: boolean;
  /** Who receives the money, said beside the button. "The organisation" by default. */
  organizationName?: string;
  /** The numbers of trees that one tap chooses: 1, 5 and 10 by default. Three fit a phone. */
  commonCounts?: number[];
  /** Shows an unticked box for the organisation's updates. A tick goes into the order. */
  offersUpdates?: boolean;
  /** Values laid over the form, at first and each time another object is given: a link's choices, or a saved draft. */
  prefill?: Prefill;
  /** Says why the donor is back: a payment was left `unpaid`, or its details are `unrecovered`. */
  notice?: 'unpaid' | 'unrecovered';
  /** Called with all that is typed, at each change: the time to save it. */
  onDraftChange?: (draft: DonationDraft) => void;
  /** Called when a field takes focus: the time to fetch `methods`. */
  onTouch?: () => void;
  /** Loads `methods` again after a failure. */
  onRetryMethods?: () => void;
  /** Gives PayPal's SDK. By default its script is added to the page, once the donor chooses PayPal. */
  loadPayPal?: (sdkUrl: string) => Promise<PayPalSdk>;
}
