import type { BooksDesk } from '../port/books.ts';
import type { Movement, MovementFilter } from '../port/ledger.ts';
import type { List } from '../port/list.ts';
import type { Statement } from '../port/statement.ts';
import { addUp, totalsOf } from '../views/statement/addUp.ts';
import { donation } from './records.fixtures.ts';
import { listOf } from './tables.fixtures.ts';

/** A payment by card, but for what is given. */
export function movement(given: Partial<Movement> & Pick<Movement, 'day' | 'gross' | 'fee'>): Movement {
  return {
    ...{ id: `${given.day} ${given.gross}`, kind: 'payment', isDayKnown: true, currency: 'MXN' },
    net: given.fee === null ? null : given.gross - given.fee,
    ...{
      providerId: null,
      recordedAt: `${given.day}T18:00:00Z`,
      reclassifiedAt: null,
      voidedAt: null,
      channel: 'card',
    },
    ...{ paymentNumber: 1, donationId: donation.id, confirmationId: donation.confirmationId },
    ...{ donor: 'María José Núñez', email: donation.email, reference: null, purpose: 'trees', concept: null },
    ...{ projectSlug: 'patamban', forest: null, taxReceipt: null },
    ...{ utmSource: null, utmMedium: null, utmCampaign: null, referringSite: null },
    ...given,
  };
}

const eventFee = movement({
  ...{ day: '2025-05-30', gross: 9_600_000, fee: 0, channel: 'offline', recordedAt: '2025-06-02T17:00:00Z' },
  ...{
    donor: 'Tostadores',
    purpose: 'event',
    reference: 'SPEI 7741',
    projectSlug: null,
    taxReceipt: 'requested',
  },
});

const MAY: Movement[] = [
  eventFee,
  movement({ day: '2025-05-21', kind: 'refund', gross: -35_000, fee: 0, isDayKnown: false }),
  movement({
    ...{ day: '2025-05-15', gross: 35_000, fee: 1810, purpose: 'monthly', paymentNumber: 4 },
    ...{ providerId: 'pi_3RP0aK2eZvKYlo2C1x8TqW4n', taxReceipt: 'issued' },
  }),
  movement({
    ...{ day: '2025-05-10', gross: 140_000, fee: 6194, channel: 'oxxo', donor: 'Luis Peña' },
    ...{
      providerId: 'pi_3RN7cD2eZvKYlo2C0m5HbJ9s',
      forest: { id: 'campaign', title: 'Mil árboles para mamá' },
    },
    ...{ utmSource: 'facebook', utmMedium: 'cpc' },
  }),
  movement({
    ...{ day: '2025-05-03', gross: 70_000, fee: null, channel: 'paypal', donor: 'Ana Ruiz' },
    providerId: '8MC585209K746392H',
  }),
];

/** Books that hold these lines, newest first. */
export function fakeBooks(lines = MAY): BooksDesk {
  const movements: List<Movement, MovementFilter> = (query = {}) => {
    const { from = '', to = '9999', lacks } = query.filter ?? {};
    const isLacking = (line: Movement): boolean =>
      !lacks || { fee: line.fee === null, day: !line.isDayKnown, pesos: line.currency !== 'MXN' }[lacks];
    return listOf<Movement, MovementFilter>(
      lines.filter((line) => line.day >= from && line.day <= to && isLacking(line)),
    )(query);
  };
  const statement = async (month: string): Promise<Statement> => {
    const own = lines.filter((line) => line.day.startsWith(month));
    const late = own.filter((line) => line === eventFee);
    const bare: Statement = {
      ...{ month, hasEnded: true, total: totalsOf([]), guessedDays: 0, otherCurrencies: [] },
      ...{ byKind: [], byChannel: [], byPurpose: [], byProject: [], byForest: [] },
      lateChanges: { count: late.length, gross: totalsOf(late).gross, lines: late },
      treesOwed: { opening: 1240, given: 70, planted: 400, voided: 10, closing: 900 },
      unspentCodes: { opening: 1_050_000, issued: 0, spent: 245_000, ended: 35_000, closing: 770_000 },
    };
    return addUp(
      bare,
      own.sort((one, other) => other.gross - one.gross),
    );
  };
  return { movements, statement, recordIncome: async () => donation, classify: async () => donation };
}
