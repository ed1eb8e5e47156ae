import { VisuallyHidden } from '@arbolitos/ui/primitives/VisuallyHidden/VisuallyHidden.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { FactValue } from '../../kit/DeskPage/facts.ts';
import { AUDIT_ACTIONS, type AuditAction, type AuditEntry } from '../../port/privacy.ts';
import { useChanges, type Change } from './useChanges.ts';

/** Their subject is a key that nobody at the desk ever sees. */
const UNSPOKEN: AuditAction[] = ['message_status_set', 'picture_added'];

const Lines = styled.div`
  display: grid;
  gap: ${space[1]};
  padding-top: ${space[3]};
  border-top: 1px solid ${tone.line};
  color: ${tone.muted};
  font-size: ${fontSize.sm};
  overflow-wrap: anywhere;

  b {
    color: ${tone.heading};
  }
`;

function Changes({ changes }: { changes: Change[] }): ReactElement | null {
  const { t } = useTranslation('desk');
  if (changes.length === 0) return null;
  return (
    <Lines>
      {changes.map(({ label, from, to }) => (
        <p key={label}>
          {label}:{' '}
          {from && (
            <>
              {from} <span aria-hidden>→</span>
              <VisuallyHidden>{t('audit.became')}</VisuallyHidden>{' '}
            </>
          )}
          <b>{to}</b>
        </p>
      ))}
    </Lines>
  );
}

export function AuditLog(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { place, href } = useRoute();
  const changesOf = useChanges();

  const subjectOf = ({ action, subject, about, donationId, details }: AuditEntry): FactValue => {
    if (action.startsWith('forest_') && typeof details.forest === 'string')
      return { text: details.forest, href: href('forest', { id: String(details.forestId) }) };
    if (!subject || UNSPOKEN.includes(action)) return about;
    if (/^(planting|count|record)_/.test(action) && /^\d+$/.test(subject))
      return t('planting.title', { number: subject });
    const text = about ? `${about} (${subject})` : subject;
    if (donationId) return { text, href: href('donation', { id: donationId }) };
    return subject.startsWith('ARB-') ? { text, href: href('tree', { id: subject }) } : text;
  };

  return (
    <DeskPage title={t('tabs.audit')} intro={t('audit.intro')}>
      <DeskList
        name={t('tabs.audit')}
        list={desk.audit.list}
        searchLabel={t('audit.search')}
        filter={{ action: oneOf(AUDIT_ACTIONS, place.params.action) }}
        filters={[
          { name: 'action', options: optionsOf(AUDIT_ACTIONS, (action) => t(`audit.actions.${action}`)) },
        ]}
        shown={['subject', 'actor', 'createdAt']}
        facts={(entry) => ({
          createdAt: { instant: entry.createdAt },
          actor: entry.actor,
          action: t(`audit.actions.${entry.action}`),
          subject: subjectOf(entry),
          details: changesOf(entry)
            .map(({ label, from, to }) => `${label}: ${from ? `${from} → ` : ''}${to}`)
            .join('; '),
        })}
        card={(entry) => ({
          id: entry.id,
          title: t(`audit.actions.${entry.action}`),
          body: <Changes changes={changesOf(entry)} />,
        })}
      />
    </DeskPage>
  );
}
