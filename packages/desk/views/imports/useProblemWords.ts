import { formatLongDate } from '@arbolitos/domain/dates.ts';
import {
  CSV_MAX_BYTES,
  CSV_MAX_ROWS,
  TREES_AT_ONCE,
  UNPACKED_MAX_BYTES,
} from '@arbolitos/domain/desk/limits.ts';
import { PROJECT_RADIUS_KM } from '@arbolitos/domain/life/limits.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { useTranslation } from 'react-i18next';
import { megabytes } from '../../kit/files.ts';
import type { SheetProblem } from '../../port/imports.ts';

export const useTreePrice = (): string => formatMxn(usePrices().tree, { short: true });

/** The sentence that says what is wrong and how to mend it. */
export function useProblemWords(): (problem: SheetProblem) => string {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const limits = {
    megabytes: megabytes(CSV_MAX_BYTES),
    unpacked: megabytes(UNPACKED_MAX_BYTES),
    rows: CSV_MAX_ROWS,
    trees: TREES_AT_ONCE,
    price: useTreePrice(),
    kilometres: PROJECT_RADIUS_KM,
  };
  return ({ code, line, otherLine, value, donatedOn }) => {
    if (code === 'other_currency' && line) return t('import.rowCurrency');
    if (code === 'before_donation' && value && donatedOn) {
      const [planted, donated] = [value, donatedOn].map((day) => formatLongDate(day, language));
      return t('import.beforeDonation', { planted, donated });
    }
    if (code === 'already_notified') return t('import.toldOtherwise');
    if (code === 'workbook') return t('import.unreadableWorkbook');
    if (code === 'not_text') return t('import.notASheet');
    return t(`sheetProblems.${code}`, { ...limits, otherLine });
  };
}
