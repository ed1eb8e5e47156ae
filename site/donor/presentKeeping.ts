import { prefillOfForm, prefillOfStored } from '@arbolitos/domain/donations/prefill.ts';
import { draftOfPresent, presentOfStored } from '@arbolitos/domain/presents/draft.ts';
import { savedPresent, type DraftKeeping } from './savedDraft.ts';

export const presentKeeping: DraftKeeping = {
  saved: savedPresent,
  ofStored: (stored, prices) => ({ ...prefillOfStored(stored, prices), ...presentOfStored(stored) }),
  ofReceipt: ({ form, present }) => ({
    ...prefillOfForm(form),
    ...(present && draftOfPresent(present, new Date())),
  }),
};
