import type { ForestActions } from '@arbolitos/domain/forests/owned.ts';
import { randomUUID } from 'node:crypto';
import { expect, uniqueEmail, type TestBackend } from '../../support/backend.ts';

type Form = ForestActions['open']['request'];

export function forestForm(changes: Partial<Form> = {}): Form {
  return {
    idempotencyKey: randomUUID(),
    picture: 'birthday',
    title: 'Los 30 de Ana Muñoz',
    story: 'Gracias.Los quiero.',
    goal: 5,
    endsOn: null,
    email: uniqueEmail(),
    language: 'es',
    noticeVersion: '2026-01',
    ...changes,
  };
}

/** The answer's body, be it a refusal or not. */
export async function askForests(backend: TestBackend, action: keyof ForestActions, body: object) {
  return (await backend.callFunction(`forests/${action}`, body)).json();
}

/** Opens a forest and confirms it. Its e-mail stays in the outbox. */
export async function openForest(
  backend: TestBackend,
  changes?: Partial<Form>,
): Promise<Form & { linkToken: string; slug: string }> {
  const form = forestForm(changes);
  expect(await askForests(backend, 'open', form)).toEqual({});
  const [link] = await backend.sql<{ linkToken: string }>(
    `select payload ->> 'linkToken' as "linkToken" from outbox where recipient = $1 order by created_at desc`,
    [form.email],
  );
  const { forest } = await askForests(backend, 'confirm', link!);
  return { ...form, ...link!, slug: forest.slug };
}
