/** Each of these rejects with a `Failure`. */
import type { ForestActions } from '@arbolitos/domain/forests/owned.ts';
import type { NewForestFields } from '@arbolitos/domain/forests/personal.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { tabValue } from '../app/tabStorage.ts';
import { askFunction } from './askFunction.ts';
import type { FormContext } from './submission.ts';

export function askForests<Name extends keyof ForestActions>(
  action: Name,
  request: ForestActions[Name]['request'],
): Promise<ForestActions[Name]['response']> {
  return askFunction(`forests/${action}`, request);
}

const lastRequest = tabValue<{ key: string; isAnswered: boolean }>('arbolitos:unconfirmed:forest');

/** One key stands for one forest, so a retry or a correction makes no second one. */
export async function openForest(
  fields: NewForestFields,
  context: FormContext,
  replacesLast: boolean,
): Promise<void> {
  const last = lastRequest.read();
  const key = last && (replacesLast || !last.isAnswered) ? last.key : randomUuid();
  lastRequest.write({ key, isAnswered: false });
  await askForests('open', { ...fields, ...context, idempotencyKey: key });
  lastRequest.write({ key, isAnswered: true });
}
