import type { Language } from '@arbolitos/domain/language.ts';
import type { List } from './list.ts';

export const MESSAGE_STATUSES = ['nuevo', 'leido', 'respondido', 'archivado'] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

interface Entry {
  id: string;
  createdAt: string;
  email: string;
  phone: string;
  /** With its country code, where that is known: for a WhatsApp link. */
  phoneInternational: string | null;
  language: Language;
}

export interface Message extends Entry {
  name: string;
  message: string;
  status: MessageStatus;
}

export interface Registration extends Entry {
  fullName: string;
  teamName: string | null;
}

export interface InboxDesk {
  messages: List<Message, { status?: MessageStatus }>;
  setMessageStatus(id: string, status: MessageStatus): Promise<void>;
  registrations: List<Registration>;
}
