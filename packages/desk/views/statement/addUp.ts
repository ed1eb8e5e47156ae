import { groupBy } from '@arbolitos/domain/groupBy.ts';
import type { Movement } from '../../port/ledger.ts';
import type { LedgerTotals, Statement } from '../../port/statement.ts';
import { isInPesos } from '../ledger/movementWords.ts';

export function totalsOf(lines: Movement[]): LedgerTotals {
  const gross = lines.reduce((sum, line) => sum + line.gross, 0);
  const fee = lines.reduce((sum, line) => sum + (line.fee ?? 0), 0);
  const unknownFees = lines.filter((line) => line.fee === null).length;
  return { count: lines.length, gross, fee, net: gross - fee, unknownFees };
}

type Trait = 'kind' | 'channel' | 'purpose' | 'projectSlug' | 'forest' | 'currency';

/** In the order of `stated`, and then any group that it lacks. */
function totalsBy<Name extends Trait>(
  trait: Name,
  lines: Movement[],
  stated: Pick<Movement, NoInfer<Name>>[],
): (Pick<Movement, Name> & LedgerTotals)[] {
  const keyOf = (row: Pick<Movement, Name>): unknown => {
    const value: Movement[Trait] = row[trait];
    return typeof value === 'string' ? value : value?.id;
  };
  const groups = groupBy(lines, keyOf);
  return [...new Set([...stated, ...lines].map(keyOf))].flatMap((key) => {
    const group = groups.get(key);
    return group ? [{ ...({ [trait]: group[0][trait] } as Pick<Movement, Name>), ...totalsOf(group) }] : [];
  });
}

/** The statement with each total of money added up again from these lines. */
export function addUp(statement: Statement, lines: Movement[]): Statement {
  const pesos = lines.filter(isInPesos);
  const foreign = lines.filter((line) => !isInPesos(line));
  return {
    ...statement,
    total: totalsOf(pesos),
    byKind: totalsBy('kind', pesos, statement.byKind),
    byChannel: totalsBy('channel', pesos, statement.byChannel),
    byPurpose: totalsBy('purpose', pesos, statement.byPurpose),
    byProject: totalsBy('projectSlug', pesos, statement.byProject),
    byForest: totalsBy('forest', pesos, statement.byForest),
    otherCurrencies: totalsBy('currency', foreign, statement.otherCurrencies),
    guessedDays: lines.filter((line) => !line.isDayKnown).length,
  };
}
