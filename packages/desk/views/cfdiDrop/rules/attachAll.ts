import type { CfdiDropDesk, CfdiRequest } from '../../../port/cfdiDrop.ts';
import { DeskError, deskErrorCodeOf, type DeskErrorCode } from '../../../port/errors.ts';
import type { TaxReceipt } from '../../../port/taxReceipts.ts';
import type { ReadyRow } from './planOf.ts';

export type Attempt = { row: ReadyRow } & ({ receipt: TaxReceipt } | { failure: DeskErrorCode });

const LOST_ACCESS: DeskErrorCode[] = ['session_expired', 'not_staff', 'forbidden'];

/** A server that answers with a fault may have it with one file only, which must not hold up the others for good. */
function stopsTheRest(error: unknown): boolean {
  const code = deskErrorCodeOf(error);
  return (
    LOST_ACCESS.includes(code) || (code === 'unreachable' && !(error instanceof DeskError && error.details))
  );
}

/** One by one. It goes on after a refusal, and rejects when the connection or the login is lost. */
export async function attachAll(
  desk: CfdiDropDesk,
  rows: ReadyRow[],
  onAttempt: (attempt: Attempt) => void,
  signal?: AbortSignal,
): Promise<void> {
  for (const row of rows) {
    if (signal?.aborted) return;
    try {
      onAttempt({
        row,
        receipt: await desk.attach(row.cover.payments, { pdf: row.pdf.blob, xml: row.xml.blob }),
      });
    } catch (error) {
      onAttempt({ row, failure: deskErrorCodeOf(error) });
      if (stopsTheRest(error)) throw error;
    }
  }
}

/** The requests as they stand after attempts that came later than their reading. */
export function afterAttempts(requests: CfdiRequest[], attempts: Attempt[]): CfdiRequest[] {
  const changes = new Map<string, Partial<CfdiRequest>>();
  for (const attempt of attempts) {
    if (!('receipt' in attempt)) continue;
    const { cfdi, cover } = attempt.row;
    const { version = '', mail = 'pending', email, issuedAt } = attempt.receipt;
    for (const { paymentId } of cover.payments)
      changes.set(paymentId, {
        state: 'issued',
        cfdiId: cfdi.id,
        filesKey: cfdi.id,
        version,
        mail,
        email,
        issuedAt,
      });
  }
  return requests.map((request) => ({ ...request, ...changes.get(request.paymentId) }));
}
