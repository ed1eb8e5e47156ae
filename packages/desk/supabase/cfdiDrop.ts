import { cfdiCandidatesSchema, type CfdiDropDesk } from '../port/cfdiDrop.ts';
import { taxReceiptSchema } from '../port/taxReceipts.ts';
import { NO_ANSWER, type Connection } from './Connection.ts';

export function createCfdiDrop({ call, callAndTidy, upload }: Connection): CfdiDropDesk {
  return {
    candidates: (rfcs, ids) => call('desk_cfdi_candidates', { rfcs, cfdi_ids: ids }, cfdiCandidatesSchema),
    attach(payments, files) {
      const { paymentId = '', version: seen = '' } = payments[0] ?? {};
      const covers = JSON.stringify(Object.fromEntries(payments.map((one) => [one.paymentId, one.version])));
      return upload('tax-receipt', { ...files, paymentId, seen, covers }, taxReceiptSchema);
    },
    detach: (id, seen) => callAndTidy('desk_detach_tax_receipt', { of_payment: id, seen }, NO_ANSWER),
  };
}
