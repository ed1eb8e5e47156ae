import { IconButton } from '@arbolitos/ui/primitives/IconButton/IconButton.tsx';
import { Select } from '@arbolitos/ui/primitives/Select/Select.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useRoute } from '../../app/routes/useRoute.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';
import { addMonths, monthName, thisMonth } from './months.ts';

const Root = styled.div`
  display: flex;
  width: min(100%, 24rem);
  align-items: end;
  gap: ${space[2]};

  > div {
    flex: 1;
    min-width: 0;
  }
`;

/** Newest first: the last three years, and always a year before the chosen month, so that any can be reached. */
function monthsAround(chosen: string): string[] {
  const [first = chosen] = [addMonths(thisMonth(), -36), addMonths(chosen, -12)].sort();
  const months = chosen > thisMonth() ? [chosen] : [];
  for (let month = thisMonth(); month >= first; month = addMonths(month, -1)) months.push(month);
  return months;
}

/** A list, because Safari and Firefox on a computer have no field for a month. */
export function MonthPicker({ month }: { month: string }): ReactElement {
  const words = useVocabulary();
  const { t, ofDesk } = words;
  const { href } = useRoute();
  const navigate = useNavigate();
  const open = (other: string): void => navigate(href('statement', { month: other }), { replace: true });
  const isLatest = month >= thisMonth();
  return (
    <Root>
      <Select
        label={ofDesk('fields.month')}
        value={month}
        options={monthsAround(month).map((value) => ({ value, label: monthName(value, words) }))}
        onChange={({ target }) => open(target.value)}
      />
      <IconButton label={t('statement.previous')} onClick={() => open(addMonths(month, -1))}>
        <ChevronLeft />
      </IconButton>
      <IconButton
        label={t('statement.next')}
        aria-disabled={isLatest}
        onClick={() => isLatest || open(addMonths(month, 1))}
      >
        <ChevronRight />
      </IconButton>
    </Root>
  );
}
