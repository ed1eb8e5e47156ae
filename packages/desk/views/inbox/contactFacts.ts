import { day, mailLink, type Facts } from '../../kit/DeskPage/facts.ts';
import type { Message } from '../../port/inbox.ts';

type Sender = Pick<Message, 'createdAt' | 'email' | 'phone' | 'phoneInternational'>;

export function contactFacts({ createdAt, email, phone, phoneInternational }: Sender): Facts {
  return {
    createdAt: day(createdAt),
    phone: { text: phone, href: `tel:${phoneInternational ?? phone.replace(/[^\d+]/g, '')}` },
    email: mailLink(email),
  };
}
