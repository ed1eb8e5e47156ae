import type { ReportChoice } from '@arbolitos/domain/forests/report.ts';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { ReportChoices } from './ReportChoices.tsx';

export { ReportChoices };

export interface ForestReportProps {
  /** The address of the PDF for a period and a language. */
  reportUrl: (choice: ReportChoice) => string;
}

/**
 * Downloads a forest's impact report, for the period and in the language that the reader chooses.
 *
 * **Use something else** for the organisation's own reports: `ReportList`.
 *
 * **Keyboard and screen readers:** native fields and a link. While a date is wrong, the link is a button that moves the focus to that date.
 */
export function ForestReport({ reportUrl }: ForestReportProps): ReactElement {
  const { t } = useTranslation('reportForm');
  const headingId = useId();
  return (
    <Section surface="sand">
      <Split>
        <SectionHeading id={headingId} title={t('title')} intro={t('intro')} />
        <Panel role="group" aria-labelledby={headingId}>
          <ReportChoices reportUrl={reportUrl} />
        </Panel>
      </Split>
    </Section>
  );
}
