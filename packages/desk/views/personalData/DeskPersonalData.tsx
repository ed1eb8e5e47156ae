import { normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { slugOf } from '../../kit/slug.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { PERSONAL_RECORD_KINDS, type PersonalDataCounts } from '../../port/privacy.ts';

interface Held {
  email: string;
  counts: PersonalDataCounts;
}

/** Not in the port's own list, since another app's backend need not count them. */
const SHOWN_KINDS = [
  ...PERSONAL_RECORD_KINDS,
  'forests',
  'mailedCodes',
  'consents',
  'presents',
  'standingTaxDetails',
] as const;

const Counts = styled.dl`
  > div {
    display: flex;
    justify-content: space-between;
    padding-block: ${space[2]};
    border-bottom: 1px solid ${tone.line};
  }
  dd {
    font-weight: 800;
  }
`;

interface HoldingsProps {
  email: string;
  counts: Partial<Record<(typeof SHOWN_KINDS)[number], number>>;
  onErased: () => void;
}

function Holdings({ email, counts, onErased }: HoldingsProps): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const kinds = SHOWN_KINDS.filter((kind) => counts[kind]);
  const download = async (): Promise<void> => {
    const json = JSON.stringify(await desk.personalData.export(email), null, 2);
    saveFile(`${slugOf(email)}.json`, new Blob([json], { type: 'application/json' }));
  };
  if (kinds.length === 0) return <Notice>{t('personalData.nothing', { email })}</Notice>;
  return (
    <Panel $dense>
      <p role="status">{t('personalData.held', { email })}</p>
      <Counts>
        {kinds.map((kind) => (
          <div key={kind}>
            <dt>{t(`personalData.kinds.${kind}`)}</dt>
            <dd>{formatCount(counts[kind] ?? 0)}</dd>
          </div>
        ))}
      </Counts>
      {!!counts.forests && <p>{t('personalData.erasesForests')}</p>}
      {!!counts.presents && <p>{t('present.erasure')}</p>}
      <Actions>
        <DeskAction variant="solid" icon={<Download />} label={t('personalData.export')} run={download} />
        <DeskAction
          label={t('personalData.erase')}
          confirm={t('personalData.eraseQuestion', { email })}
          run={() => desk.personalData.erase(email).then(onErased)}
        />
      </Actions>
    </Panel>
  );
}

/**
 * Answers a person's request about their data: shows how much is held on an address, downloads it, or erases it.
 *
 * **Use something else** to mend a name or an address: `DeskDonations`.
 *
 * **Keyboard and screen readers:** the result is announced. Erasing asks first, naming the address.
 */
export function DeskPersonalData(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { donor } = useRoute().place.params;
  // A donor's page leads here with a donation's ID, so that the address stays out of the URL.
  const asked = useDeskQuery(async () => (donor ? (await desk.donations.get(donor)).email : null), donor);
  const [held, setHeld] = useState<Held & { isErased?: boolean }>();
  const look = async (email: string): Promise<void> =>
    setHeld({ email, counts: await desk.personalData.count(email) });
  return (
    <DeskPage narrow title={t('tabs.personalData')} intro={t('personalData.intro')}>
      <DeskForm
        key={asked.data ?? ''}
        variant="primary"
        fields={[{ name: 'email', kind: 'email', initial: asked.data }]}
        submitLabel={t('list.search')}
        onEdit={() => setHeld(undefined)}
        run={({ email }) => look(normalizeEmail(email))}
      />
      {held?.isErased && <Notice>{t('personalData.erased', { email: held.email })}</Notice>}
      {held && !held.isErased && <Holdings {...held} onErased={() => setHeld({ ...held, isErased: true })} />}
    </DeskPage>
  );
}
