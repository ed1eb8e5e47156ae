import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { ImpactPage } from '@arbolitos/domain/content/impact.ts';
import { Failure } from '@arbolitos/domain/failure.ts';
import type { PublicPlanting } from '@arbolitos/domain/life/records.ts';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { saveFile } from '../../../saveFile.ts';
import { column, hideIdleNoscript } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';

export interface ImpactMethodProps {
  /** The heading, and what each figure means. */
  method: ImpactPage['method'];
  /** Gives a project's slug its name in the file. */
  projects: ProjectName[];
  /** Fetches every planting, when the visitor asks for the file. */
  loadPlantings: () => Promise<PublicPlanting[]>;
}

const Terms = styled.dl`
  ${column(space[5])}

  dt {
    color: ${tone.heading};
    font: 600 ${fontSize.xl} ${font.display};
  }
`;

const Data = styled(Panel)`
  ${hideIdleNoscript}
`;

/**
 * How each figure is counted, and a file of all the plantings for those who want to check.
 *
 * **Use something else** for the organisation's reports: `ReportList`.
 *
 * **Keyboard and screen readers:** a description list, and a button that keeps the focus while the file is made.
 */
export function ImpactMethod({ method, projects, loadPlantings }: ImpactMethodProps): ReactElement {
  const { t } = useTranslation('impact');
  const { t: common } = useTranslation('common');
  const { state, isBusy, run } = useAsync<number>();

  async function download(): Promise<number> {
    const [plantings, { plantingsCsv }] = await Promise.all([
      loadPlantings(),
      import('./plantingsCsv.ts'),
    ]).catch(() => Promise.reject(new Failure('unreachable')));
    if (plantings.length > 0) saveFile(`${t('download.file')}.csv`, plantingsCsv(plantings, projects, t));
    return plantings.length;
  }

  return (
    <Section surface="sage" ridge heading={{ title: method.title, intro: method.intro }}>
      <Split $columns="7fr 5fr" $align="start">
        <Terms>
          {method.terms.map(({ name, text }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </Terms>
        <Data>
          <h3>{t('download.title')}</h3>
          <p>{t('download.text')}</p>
          <Button aria-disabled={isBusy} onClick={() => void run(download)}>
            <Download />
            {t(isBusy ? 'download.busy' : 'download.action')}
          </Button>
          <noscript>{common('needsScripts')}</noscript>
          {state.status === 'failed' && <Notice variant="error">{t('download.failed')}</Notice>}
          {state.status === 'ready' && state.data === 0 && <Notice>{t('download.empty')}</Notice>}
        </Data>
      </Split>
    </Section>
  );
}
