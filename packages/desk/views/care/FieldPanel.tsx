import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Checkbox } from '@arbolitos/ui/primitives/Checkbox/Checkbox.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { Download, Smartphone, Upload } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction, Refusal } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { saveCsv } from '../../kit/files.ts';
import { slugOf } from '../../kit/slug.ts';
import { useDeskMutation } from '../../kit/useDeskMutation.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { CareDesk, CrewMember } from '../../port/care.ts';
import { readWhole } from '../../port/list.ts';
import type { Planting } from '../../port/planting.ts';
import { visitSheet } from '../../sheets/sheets.ts';

const Crew = styled(Stack)`
  overflow-wrap: anywhere;
`;

interface CarrierProps {
  member: CrewMember;
  give: (given: boolean) => Promise<void>;
}

function Carrier({ member, give }: CarrierProps): ReactElement {
  const { t } = useTranslation('care');
  const { email, hasBatch } = member;
  const { isPending, problem, start } = useDeskMutation<boolean>({
    done: (given) => t(given ? 'crew.given' : 'crew.taken', { email }),
  });
  // The tick follows the finger at once, and goes back if the change is refused.
  const [wanted, setWanted] = useState<boolean>();
  useEffect(() => setWanted(undefined), [member]);
  const change = async (given: boolean): Promise<void> => {
    if (isPending) return;
    setWanted(given);
    if (!(await start(() => give(given).then(() => given)))) setWanted(undefined);
  };
  return (
    <>
      <Checkbox
        label={email}
        checked={wanted ?? hasBatch}
        onChange={({ target }) => change(target.checked)}
      />
      {problem && <Refusal>{problem}</Refusal>}
    </>
  );
}

/** Who takes a planting to the field, and the ways to work on it there: a phone, or a sheet. */
export function FieldPanel({ care, planting }: { care: CareDesk; planting: Planting }): ReactElement {
  const { t } = useTranslation('care');
  const { desk } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const { id, number, plantedCount } = planting;
  const crew = useDeskQuery(() => care.crew(id));
  const saveSheet = async (): Promise<void> => {
    const trees = await readWhole(desk.trees.list, { filter: { plantingId: id } });
    saveCsv(slugOf(t('crew.sheetName', { number })), visitSheet(trees, language));
  };
  return (
    <Panel $dense>
      <h2>{t('crew.title')}</h2>
      <WhenLoaded loaded={crew}>
        {(members) =>
          members.length === 0 ? (
            <Help>{t('crew.nobody')}</Help>
          ) : (
            <Crew role="group" aria-label={t('crew.question')}>
              <div>
                <b>{t('crew.question')}</b>
                <Help>{t('crew.hint')}</Help>
              </div>
              {members.map((member) => (
                <Carrier key={member.id} member={member} give={(given) => care.give(id, member.id, given)} />
              ))}
            </Crew>
          )
        }
      </WhenLoaded>
      <Actions>
        {desk.field && (
          <ButtonLink variant="outline" href={href('fieldBatch', { id })}>
            <Smartphone />
            {t('crew.open')}
          </ButtonLink>
        )}
        {plantedCount > 0 && (
          <>
            <DeskAction icon={<Download />} label={t('crew.sheet')} run={saveSheet} />
            <ButtonLink variant="quiet" href={href('visitSheet')}>
              <Upload />
              {t('crew.uploadSheet')}
            </ButtonLink>
          </>
        )}
      </Actions>
    </Panel>
  );
}
