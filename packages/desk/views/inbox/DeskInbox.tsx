import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { mailtoOf } from '../../kit/DeskPage/facts.ts';
import { StatusBadge } from '../../kit/DeskPage/StatusBadge.tsx';
import { MESSAGE_STATUSES, type Message, type MessageStatus } from '../../port/inbox.ts';
import { contactFacts } from './contactFacts.ts';

const MOODS = { nuevo: 'waiting', leido: 'plain', respondido: 'good', archivado: 'plain' } as const;

/** What each status can become. */
const STEPS: Record<MessageStatus, MessageStatus[]> = {
  nuevo: ['leido', 'respondido', 'archivado'],
  leido: ['respondido', 'archivado'],
  respondido: ['nuevo', 'archivado'],
  archivado: ['nuevo'],
};

const SENDERS = ['company', 'other'] as const;

const Text = styled.p`
  max-width: ${size.text};
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

const Buttons = styled(Stack).attrs({ $row: true })`
  gap: ${space[1]} ${space[2]};
`;

const Marks = styled(Buttons)`
  column-gap: 0;
  padding-top: ${space[2]};
  border-top: 1px solid ${tone.line};
  font-size: ${fontSize.sm};

  > button {
    padding-inline: ${space[3]};
  }
`;

function Body({ id, message, email, phoneInternational, status, isCompany }: Message): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  return (
    <>
      {isCompany && (
        <div>
          <StatusBadge text={t('inbox.senders.company')} mood="good" />
        </div>
      )}
      <Text>{message}</Text>
      <Buttons>
        <ButtonLink href={mailtoOf(email)}>{t('inbox.reply')}</ButtonLink>
        {phoneInternational && (
          <ButtonLink variant="outline" href={whatsappUrl(phoneInternational)}>
            {t('inbox.whatsapp')}
          </ButtonLink>
        )}
      </Buttons>
      <Marks>
        {STEPS[status].map((step) => (
          <DeskAction
            key={step}
            variant="quiet"
            label={t(`inbox.mark.${step}`)}
            run={() => desk.inbox.setMessageStatus(id, step, status)}
            done={t('inbox.marked', { status: t(`inbox.status.${step}`) })}
          />
        ))}
      </Marks>
    </>
  );
}

/**
 * Visitors' messages, whole, with the ways to answer each and to mark how far it has got.
 *
 * **Use something else** for the form that sends them: `ContactForm`.
 *
 * **Keyboard and screen readers:** a list; each message is followed by its links and buttons.
 */
export function DeskInbox(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { place } = useRoute();
  const sender = oneOf(SENDERS, place.params.sender);
  return (
    <DeskPage title={t('tabs.messages')}>
      <DeskList
        name={t('tabs.messages')}
        list={desk.inbox.messages}
        searchLabel={t('search.inbox')}
        filter={{
          status: oneOf(MESSAGE_STATUSES, place.params.status),
          isCompany: sender && sender === 'company',
        }}
        filters={[
          { name: 'status', options: optionsOf(MESSAGE_STATUSES, (status) => t(`inbox.status.${status}`)) },
          { name: 'sender', options: optionsOf(SENDERS, (kind) => t(`inbox.senders.${kind}`)) },
        ]}
        shown={['createdAt', 'phone', 'email']}
        facts={(message) => ({
          firstName: message.name,
          ...contactFacts(message),
          status: t(`inbox.status.${message.status}`),
          language: t(`languages.${message.language}`),
          message: message.message,
          sender: t(`inbox.senders.${message.isCompany ? 'company' : 'other'}`),
        })}
        card={(message) => ({
          id: message.id,
          title: message.name,
          status: { text: t(`inbox.status.${message.status}`), mood: MOODS[message.status] },
          body: <Body {...message} />,
        })}
      />
    </DeskPage>
  );
}
