import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { color } from '@arbolitos/ui/tokens/tokens.ts';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { openTabs } from '../../app/routes/openTabs.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { Downloads } from '../../kit/DeskList/Downloads.tsx';
import type { ExportWatch } from '../../kit/DeskList/exportFile.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { RelatedLinks } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { saveCsv, saveWorkbook } from '../../kit/files.ts';
import { slugOf } from '../../kit/slug.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { BooksDesk } from '../../port/books.ts';
import { useVocabulary } from '../ledger/vocabulary.ts';
import { MonthPicker } from './MonthPicker.tsx';
import { addMonths, daysOf, monthOrNone, thisMonth } from './months.ts';
import { drawStatement, readMonth, type WholeMonth } from './readMonth.ts';
import { statementCsv, statementWorkbook } from './statementFiles.ts';
import { StatementSheet } from './StatementSheet.tsx';

const RELATED = ['ledger', 'payouts', 'uninvoiced'] as const;

/** Sizes are in rem, so one smaller size at the root sets the whole statement for paper. */
const OnPaper = createGlobalStyle<{ $month: string }>`
  @page {
    size: letter;
    @bottom-right { content: '${({ $month }) => $month} · ' counter(page) ' / ' counter(pages); font: 8pt sans-serif; }
  }
  @media print {
    :root { font-size: 9.5pt; }
    :root body { background: ${color.white}; }
  }
`;

const OnScreen = styled(Stack)`
  @media print {
    display: none;
  }
`;

function Month({ books, month }: { books: BooksDesk; month: string }): ReactElement {
  const words = useVocabulary();
  const { t } = words;
  const { desk, member } = useDesk();
  const { href } = useRoute();
  const loaded = useDeskQuery(() => drawStatement(books, month), month);
  const name = `${slugOf(t('title'))}-${month}`;

  const saving =
    (save: (whole: WholeMonth, watch: ExportWatch) => void | Promise<void>) =>
    async (watch: ExportWatch): Promise<void> => {
      const whole = await readMonth(books, month, watch);
      if (!whole) return;
      await save(whole, watch);
      // The file may be newer than the page, and the two will be compared.
      loaded.retry();
    };
  const downloadWorkbook = saving(async (whole, { signal }) => {
    const bytes = await statementWorkbook(whole, words);
    if (!signal.aborted) saveWorkbook(name, bytes);
  });

  return (
    <WhenLoaded loaded={loaded}>
      {(drawn) => (
        <>
          <OnScreen>
            <Downloads
              files={[
                { label: t('statement.workbook'), variant: 'primary', save: downloadWorkbook },
                {
                  label: t('statement.csv'),
                  variant: 'outline',
                  save: saving((whole) => saveCsv(name, statementCsv(whole, words))),
                },
              ]}
            >
              <Button variant="outline" onClick={() => window.print()}>
                <Printer />
                {t('statement.print')}
              </Button>
            </Downloads>
          </OnScreen>
          <StatementSheet {...drawn} />
          <RelatedLinks>
            {RELATED.filter((tab) => openTabs(desk, member).includes(tab)).map((tab) => (
              <ArrowLink key={tab} href={href(tab, daysOf(month))}>
                {t(`statement.see.${tab}`)}
              </ArrowLink>
            ))}
          </RelatedLinks>
        </>
      )}
    </WhenLoaded>
  );
}

/**
 * One month of the books, for the accountant: its totals, what is still owed and what is not yet certain. It
 * prints, and exports as a workbook or CSV. With no `month` in the address, it is the last one that ended.
 *
 * **Use something else** for single movements (`DeskLedger`) or to compare months (`DeskToday`).
 *
 * **Keyboard and screen readers:** a list of months, three buttons, and tables that each have a heading.
 */
export function DeskStatement(): ReactElement {
  const { ofDesk } = useVocabulary();
  const { books } = useDesk().desk;
  const month = monthOrNone(useRoute().place.params.month) ?? addMonths(thisMonth(), -1);
  return (
    <DeskPage title={ofDesk('tabs.statement')} actions={<MonthPicker month={month} />}>
      <OnPaper $month={month} />
      {books && <Month key={month} {...{ books, month }} />}
    </DeskPage>
  );
}
