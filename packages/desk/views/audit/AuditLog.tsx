import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { AUDIT_ACTIONS } from '../../port/privacy.ts';

export function AuditLog(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { place } = useRoute();
  return (
    <DeskPage title={t('tabs.audit')} intro={t('audit.intro')}>
      <DeskList
        name={t('tabs.audit')}
        list={desk.audit.list}
        searchLabel={t('search.audit')}
        filter={{ action: oneOf(AUDIT_ACTIONS, place.params.action) }}
        filters={[
          { name: 'action', options: optionsOf(AUDIT_ACTIONS, (action) => t(`audit.actions.${action}`)) },
        ]}
        shown={['subject', 'actor', 'createdAt']}
        facts={({ createdAt, actor, action, subject, details }) => ({
          createdAt: { instant: createdAt },
          actor,
          action: t(`audit.actions.${action}`),
          subject,
          details: JSON.stringify(details),
        })}
        card={({ id, action }) => ({ id, title: t(`audit.actions.${action}`) })}
      />
    </DeskPage>
  );
}
