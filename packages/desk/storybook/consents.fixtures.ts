import type { Consent, ConsentsDesk } from '../port/consents.ts';
import { tableOf } from './tables.fixtures.ts';

const given = { language: 'es', noticeVersion: '2025-01-15', confirmedAt: '2025-05-20T18:30:00Z' } as const;

export function fakeConsents(): ConsentsDesk {
  const { list, remove } = tableOf<Consent>([
    { ...given, id: 'ana', email: 'ana.ruiz@example.org', source: 'donation' },
    { ...given, id: 'rosa', email: 'rosa@example.org', source: 'message' },
  ]);
  return { list, withdraw: remove };
}
