import type { StaffTaxRequest } from '@arbolitos/desk/port/invoicing.ts';
import type { TaxReceiptRequest } from '@arbolitos/domain/donations/api.ts';
import type { WholeDesk } from '../desk/support.ts';
import type { World } from '../donations/support.ts';

export const EMMA = {
  rfc: 'GODE561231GR8',
  legalName: 'Emma Gómez',
  postalCode: '06600',
  regime: '605',
  use: 'D04',
};
export const NURSERY = {
  rfc: 'EKU9003173C9',
  legalName: 'Vivero Peñón',
  postalCode: '01000',
  regime: '601',
  use: 'G03',
};
export const MONTHLY = { pledge: { kind: 'monthly', amount: 3_500 } } as const;

type Linked = { receiptToken: string };

export const requestOf = (
  { receiptToken }: Linked,
  changes: Partial<TaxReceiptRequest> = {},
): TaxReceiptRequest => ({
  ...EMMA,
  donation: { receiptToken },
  language: 'es',
  ...changes,
});

/** The RFC of each request, oldest first. */
export async function rfcsOf(world: World, { receiptToken }: Linked): Promise<string[]> {
  const { requests } = await world.ask('tax-requests', { receiptToken });
  return requests.map(({ details }) => details.rfc).reverse();
}

export async function idOf(world: World, { receiptToken }: Linked): Promise<string> {
  const [row] = await world.backend.sql<{ id: string }>('select id from donations where receipt_token = $1', [
    receiptToken,
  ]);
  return row!.id;
}

/** What a member sends from a form that has just opened. */
export async function staffRequest(
  desk: WholeDesk,
  id: string,
  changes: Partial<StaffTaxRequest> = {},
): Promise<StaffTaxRequest> {
  const { version: seen } = await desk.invoicing.ofGift(id);
  return { ...NURSERY, coversRenewals: true, tellsDonor: false, seen, ...changes };
}
