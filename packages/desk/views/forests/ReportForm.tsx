import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { ReportChoices } from '@arbolitos/ui/sections/forests/ForestReport/ForestReport.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { Help } from '../../kit/DeskPage/parts.ts';

interface ReportFormProps {
  slug: string;
  /** False while the forest is hidden or unconfirmed, when it has no report. */
  isReadable: boolean;
}

/** Downloads a forest's impact report, which is the same that its page gives. */
export function ReportForm({ slug, isReadable }: ReportFormProps): ReactElement | null {
  const { t } = useTranslation('reportForm');
  const { forestReportUrl } = useDesk().desk;
  if (!forestReportUrl) return null;
  return (
    <Panel $dense>
      <h2>{t('title')}</h2>
      <Help>{t(isReadable ? 'desk.help' : 'desk.unavailable')}</Help>
      {isReadable && <ReportChoices reportUrl={(choice) => forestReportUrl(slug, choice)} />}
    </Panel>
  );
}
