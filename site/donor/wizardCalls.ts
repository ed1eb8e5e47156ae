// The wizard makes no call until it is touched or an earlier attempt is known, so it loads these only then.
export { askDonations } from '../backend/donations.ts';
export { continueFrom, startDonation } from '../backend/startDonation.ts';
export { loadLatestReceipt } from './loadLatestReceipt.ts';
