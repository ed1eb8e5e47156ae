import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { RadioCards } from '@arbolitos/ui/primitives/RadioCards/RadioCards.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Refusal } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { useDeskMutation } from '../../kit/useDeskMutation.ts';
import type { FileColumn, ImportChoices, ImportKind, SheetColumn } from '../../port/imports.ts';
import { columnProblem, missingColumns } from '../../sheets/checkColumns.ts';
import { SHEET_HEADINGS } from '../../sheets/sheets.ts';
import { ColumnCard } from './ColumnCard.tsx';
import { useTreePrice, useProblemWords } from './useProblemWords.ts';

const Cards = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
  gap: ${space[3]};
`;

const Question = styled.div`
  max-width: ${size.text};
`;

interface ColumnsFormProps {
  kind: ImportKind;
  columns: FileColumn[];
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
  onSubmit: () => Promise<void>;
}

/** Staff see each column with some of its values, and say what it is. */
export function ColumnsForm({ kind, columns, choices, onChange, onSubmit }: ColumnsFormProps): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const price = useTreePrice();
  const explain = useProblemWords();
  const { isPending, problem, start } = useDeskMutation();
  const [refusals, setRefusals] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  const submitButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (refusals > 0) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [refusals]);

  const meanings = choices.columns ?? [];
  const codes = columns.map(({ heading }, place) => columnProblem(heading, place, meanings));
  const missing = missingColumns(kind, meanings);
  const undecided = meanings.filter((meaning) => !meaning).length;
  const isFull = (column: SheetColumn): boolean => columns[meanings.indexOf(column)]?.hasBlanks === false;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (missing.length > 0 || codes.some(Boolean)) setRefusals(refusals + 1);
    else void start(onSubmit);
  };
  const leaveOutTheRest = (): void => {
    onChange({ ...choices, columns: meanings.map((meaning) => meaning ?? 'leftOut') });
    submitButton.current?.focus();
  };
  const cardOf = (column: FileColumn, place: number): ReactElement | false => {
    const code = codes[place];
    const isShown = code && (refusals > 0 || code !== 'unknown_column');
    return (
      (column.heading !== '' || column.samples.length > 0) && (
        <ColumnCard
          key={place}
          {...{ kind, column, place }}
          meaning={meanings[place] ?? null}
          error={isShown ? explain({ code }) : undefined}
          onChange={(meaning) =>
            onChange({ ...choices, columns: meanings.map((old, index) => (index === place ? meaning : old)) })
          }
        />
      )
    );
  };

  return (
    <Stack as="form" ref={form} onSubmit={submit} noValidate>
      <Notice>
        {undecided > 0 ? t('import.columns.undecided', { count: undecided }) : t('import.columns.decided')}
      </Notice>
      <Cards aria-label={t('import.columns.list')}>{columns.map(cardOf)}</Cards>
      {meanings.includes('amount') && !isFull('count') && !isFull('id') && (
        <Question>
          <RadioCards
            legend={t('import.uncounted.question')}
            value={choices.uncounted ?? 'bought'}
            options={[
              { value: 'bought' as const, label: t('import.uncounted.bought', { price }) },
              { value: 'one' as const, label: t('import.uncounted.one') },
            ]}
            onChange={(uncounted) => onChange({ ...choices, uncounted })}
          />
        </Question>
      )}
      {refusals > 0 &&
        missing.map((column) => (
          <Refusal key={column}>
            {t('import.columns.missing', { column: SHEET_HEADINGS[column][language] })}
          </Refusal>
        ))}
      <Actions>
        <Button ref={submitButton} type="submit" aria-disabled={isPending}>
          {t(isPending ? 'working' : 'import.columns.submit')}
        </Button>
        {undecided > 1 && (
          <Button variant="outline" onClick={leaveOutTheRest}>
            {t('import.columns.leaveOutRest', { columns: undecided })}
          </Button>
        )}
        {problem && <Refusal>{problem}</Refusal>}
      </Actions>
    </Stack>
  );
}
