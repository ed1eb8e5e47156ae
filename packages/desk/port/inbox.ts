import type { Row } from '@arbolitos/domain/database.ts';
import { addedLater, language } from '@arbolitos/domain/donations/shapes.ts';
import * as z from 'zod/mini';
import type { List } from './list.ts';

export const MESSAGE_STATUSES = ['nuevo', 'leido', 'respondido', 'archivado'] as const;
export type MessageStatus = Row<'messages'>['status'];

const entry = {
  id: z.string(),
  createdAt: z.string(),
  email: z.string(),
  phone: z.string(),
  /** With its country code, where that is known: for a WhatsApp link. */
  phoneInternational: z.nullable(z.string()),
  language,
};

export const messageSchema = z.object({
  ...entry,
  name: z.string(),
  message: z.string(),
  status: z.enum(MESSAGE_STATUSES),
  /** It began at the invitation to companies. */
  isCompany: addedLater(z.boolean()),
});
export type Message = z.infer<typeof messageSchema>;

export const registrationSchema = z.object({
  ...entry,
  fullName: z.string(),
  teamName: z.nullable(z.string()),
  /** Its edition's year. Null while it waits for an edition that is not announced. */
  edition: addedLater(z.nullable(z.number())),
});
export type Registration = z.infer<typeof registrationSchema> & {
  /** It was made before its edition was announced, and the team has not signed up again since. */
  isFromWaitingList?: boolean;
};
export type RegistrationDetails = Pick<Registration, 'fullName' | 'email' | 'phone' | 'teamName'>;

export interface InboxDesk {
  messages: List<Message, { status?: MessageStatus; isCompany?: boolean }>;
  setMessageStatus(id: string, status: MessageStatus, seen?: MessageStatus): Promise<void>;
  /** `edition` is a year, or `next` for those who wait for an edition that is not announced. */
  registrations: List<Registration, { edition?: number | 'next' }>;
  /** The years that `registrations` can be filtered by, the newest first. */
  editions?(): Promise<number[]>;
  /** A new e-mail gets the confirmation. */
  correctRegistration?(id: string, details: RegistrationDetails, seen?: RegistrationDetails): Promise<void>;
  deleteRegistration?(id: string): Promise<void>;
}
