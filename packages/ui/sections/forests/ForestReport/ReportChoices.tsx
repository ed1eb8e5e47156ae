import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { periodProblemOf, type ReportChoice, type ReportPeriod } from '@arbolitos/domain/forests/report.ts';
import { isLanguage, LANGUAGES, type Language } from '@arbolitos/domain/language.ts';
import { Download } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Select } from '../../../primitives/Select/Select.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { space } from '../../../tokens/tokens.ts';

const SPANS = ['all', 'thisYear', 'lastYear', 'days'] as const;
type Span = (typeof SPANS)[number];

const Fields = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, max(12rem, 40%)), 1fr));
  gap: ${space[4]};
  align-items: start;
`;

const today = (): string => dayInMexico(new Date());

function periodOf(span: Span, days: ReportPeriod): ReportPeriod {
  if (span === 'all') return {};
  if (span === 'days') return days;
  const year = Number(today().slice(0, 4)) - (span === 'lastYear' ? 1 : 0);
  return { from: `${year}-01-01`, to: `${year}-12-31` };
}

/** The period and the language of a report, and the link to it. */
export function ReportChoices({ reportUrl }: { reportUrl: (choice: ReportChoice) => string }): ReactElement {
  const { t } = useTranslation('reportForm');
  const pageLanguage = useLanguage();
  const [language, setLanguage] = useState<Language>(pageLanguage);
  const [span, setSpan] = useState<Span>('all');
  const [days, setDays] = useState<ReportPeriod>({});
  // A year is wrong until its fourth digit is typed.
  const [isTyping, setIsTyping] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  const problem = span === 'days' ? periodProblemOf(days, today()) : null;
  const action = (
    <>
      <Download />
      {t('download')}
    </>
  );

  return (
    <Stack $gap={5}>
      <Fields ref={fields}>
        <Select
          label={t('period')}
          options={SPANS.map((value) => ({ value, label: t(`spans.${value}`) }))}
          value={span}
          onChange={({ target }) => setSpan(target.value as Span)}
        />
        <Select
          label={t('language')}
          options={LANGUAGES.map((value) => ({ value, label: t(`languages.${value}`) }))}
          value={language}
          onChange={({ target }) => isLanguage(target.value) && setLanguage(target.value)}
        />
        {span === 'days' &&
          (['from', 'to'] as const).map((end) => (
            <TextField
              key={end}
              type="date"
              name={end}
              label={t(end)}
              value={days[end] ?? ''}
              error={problem?.field === end && !isTyping ? t(`problems.${problem.reason}`) : undefined}
              onChange={({ target }) => setDays({ ...days, [end]: target.value })}
              onKeyDown={() => setIsTyping(true)}
              onBlur={() => setIsTyping(false)}
            />
          ))}
      </Fields>
      {problem ? (
        <Button
          onClick={() => fields.current?.querySelector<HTMLElement>(`[name=${problem.field}]`)?.focus()}
        >
          {action}
        </Button>
      ) : (
        // An address, since the browsers inside apps cannot save a `blob:`.
        <ButtonLink download rel="nofollow" href={reportUrl({ language, ...periodOf(span, days) })}>
          {action}
        </ButtonLink>
      )}
    </Stack>
  );
}
