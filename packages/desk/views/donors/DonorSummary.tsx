import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, media, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { openTabs } from '../../app/routes/openTabs.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { mailLink, textOf } from '../../kit/DeskPage/facts.ts';
import { Help } from '../../kit/DeskPage/parts.ts';
import type { DonorProfile } from '../../port/donors.ts';
import { useDonorWords } from './useDonorWords.ts';

const Figures = styled.dl`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: ${space[3]} ${space[4]};
  padding-bottom: ${space[4]};
  border-bottom: 1px solid ${tone.line};

  dt {
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  dd {
    color: ${tone.heading};
    font: 600 ${fontSize.xl} / 1.2 ${font.display};
    overflow-wrap: anywhere;
  }
  ${media.md} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
`;

/** What a donor has given, and who they are. */
export function DonorSummary(donor: DonorProfile): ReactElement {
  const { t } = useTranslation('donors');
  const { t: tDesk } = useTranslation('desk');
  const { desk, member } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const { id, email, knownBy, treeCount, treesPlanted } = donor;
  const { given, treesDonated, ...facts } = useDonorWords().facts(donor);
  const figures = [
    [tDesk('fields.given'), given],
    [tDesk('fields.treesDonated'), treesDonated],
    [t('planted'), treesPlanted],
    [t('waiting'), treeCount - treesPlanted],
  ] as const;
  return (
    <Panel $dense>
      <Figures>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{textOf(value, language)}</dd>
          </div>
        ))}
      </Figures>
      <FactList facts={{ ...facts, donor: null, subscription: null, email: mailLink(email) }} />
      {(facts.paidWithCodes ?? facts.otherIncome) && <Help>{t('apart')}</Help>}
      {knownBy !== 'email' && <Help>{t(`knownBy.${knownBy}`)}</Help>}
      {email && openTabs(desk, member).includes('personalData') && (
        <div>
          <ArrowLink href={href('personalData', { donor: id })}>{t('personalData')}</ArrowLink>
        </div>
      )}
    </Panel>
  );
}
