import { Tabs } from '@arbolitos/ui/primitives/Tabs/Tabs.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { DonorProfile, DonorsDesk } from '../../port/donors.ts';
import { DonationList } from '../donations/DonationList.tsx';
import { TreeList } from '../trees/TreeList.tsx';
import { DonorMail } from './DonorMail.tsx';
import { DonorSummary } from './DonorSummary.tsx';
import { DonorTax } from './DonorTax.tsx';
import { MonthlyGiftCard } from './MonthlyGiftCard.tsx';
import { useDonorWords } from './useDonorWords.ts';

const PARTS = ['gifts', 'trees', 'mail', 'tax'] as const;

/** Only the open list is read. */
function Lists({ donors, donor }: { donors: DonorsDesk; donor: DonorProfile }): ReactElement {
  const { t } = useTranslation('donors');
  const [open, setOpen] = useState<(typeof PARTS)[number]>('gifts');
  const lists = {
    gifts: <DonationList filter={{ donorOf: donor.id }} />,
    trees: <TreeList within={{ donorOf: donor.id }} />,
    mail: <DonorMail donors={donors} id={donor.id} />,
    tax: <DonorTax {...donor} />,
  };
  return (
    <Tabs
      label={t('parts.label')}
      tabs={PARTS.map((id) => ({ id, label: t(`parts.${id}`), content: id === open && lists[id] }))}
      selected={open}
      onSelect={setOpen}
    />
  );
}

function Profile({ donors, id }: { donors: DonorsDesk; id: string }): ReactElement {
  const { t } = useTranslation('donors');
  const words = useDonorWords();
  const loaded = useDeskQuery(() => donors.get(id));
  const { data } = loaded;
  return (
    <DeskPage title={data ? words.title(data) : t('title')}>
      <WhenLoaded loaded={loaded}>
        {(donor) => (
          <>
            <DonorSummary {...donor} />
            {donor.monthlyGifts.map((gift) => (
              <MonthlyGiftCard key={gift.id} {...gift} />
            ))}
            <Lists donors={donors} donor={donor} />
          </>
        )}
      </WhenLoaded>
    </DeskPage>
  );
}

/** The page of whoever made the donation `id`. */
export function DonorRecord({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('donors');
  const { donors } = useDesk().desk;
  return donors ? <Profile donors={donors} id={id} /> : <DeskPage title={t('title')} />;
}
