import { createMailStandIn } from './mail/standIn.ts';
import { createPayPalStandIn } from './paypal/standIn.ts';
import type { StandIn, StandInOptions } from './standInTypes.ts';
import { createStripeStandIn } from './stripe/standIn.ts';

/** Each is served under `/local/<name>`. */
export const STAND_INS: Record<string, (options: StandInOptions) => StandIn> = {
  mail: createMailStandIn,
  stripe: createStripeStandIn,
  paypal: createPayPalStandIn,
};
