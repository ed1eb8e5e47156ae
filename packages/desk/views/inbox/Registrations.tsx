import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { contactFacts } from './contactFacts.ts';
import { CorrectRegistration } from './CorrectRegistration.tsx';

function editionIn(param = ''): number | 'next' | undefined {
  if (param === 'next') return param;
  return /^[1-9]\d{3}$/.test(param) ? Number(param) : undefined;
}

export function Registrations(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const edition = editionIn(useRoute().place.params.edition);
  const { data: years = [] } = useDeskQuery(async () => (await desk.inbox.editions?.()) ?? []);
  // The chosen year is offered even before the others arrive, so that the control says what the list holds.
  const offered = new Set(typeof edition === 'number' ? [...years, edition] : years);
  const options = [
    { value: 'next', label: t('registration.nextEdition') },
    ...[...offered].map((year) => ({ value: String(year), label: String(year) })),
  ];
  return (
    <DeskPage title={t('tabs.registrations')}>
      <DeskList
        name={t('tabs.registrations')}
        list={desk.inbox.registrations}
        searchLabel={t('search.inbox')}
        filter={{ edition }}
        filters={desk.inbox.editions && [{ name: 'edition', options }]}
        shown={['createdAt', 'phone', 'email', 'team', 'edition']}
        facts={(entry) => ({
          firstName: entry.fullName,
          ...contactFacts(entry),
          team: entry.teamName,
          language: t(`languages.${entry.language}`),
          edition: entry.edition === null ? t('registration.nextEdition') : entry.edition?.toString(),
          status: entry.isFromWaitingList ? t('registration.fromWaitingList') : null,
        })}
        card={(entry) => ({
          id: entry.id,
          title: entry.fullName,
          status: entry.isFromWaitingList
            ? { text: t('registration.fromWaitingList'), mood: 'waiting' }
            : undefined,
          body: <CorrectRegistration {...entry} />,
        })}
      />
    </DeskPage>
  );
}
