import type { Access } from './access.ts';

export const cfdiDrop: Access = {
  functions: {
    'public.desk_cfdi_candidates': ['staff'],
    'public.desk_detach_tax_receipt': ['staff'],
    'private.payments_as_previewed': [],
    'private.unrequested_twins': [],
  },
};
