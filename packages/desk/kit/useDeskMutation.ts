import { useToast } from '@arbolitos/ui/primitives/Toast/ToastProvider.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { useMutation } from '@tanstack/react-query';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../app/DeskProvider/DeskContext.ts';
import { refresh } from '../app/DeskProvider/queries.ts';
import { DeskError, deskErrorCodeOf, type DeskErrorCode } from '../port/errors.ts';

export interface Outcome<Result> {
  /** The toast after a change. With it, all that is on show is read again. */
  done?: string | ((result: Result) => string);
  /** Where to go afterwards, in place of the current page. */
  next?: (result: Result) => string | undefined;
  /** Words for refusals that mean something particular here. A function gets the refusal's details. */
  refusals?: Partial<Record<DeskErrorCode, string | ((details: unknown) => string | undefined)>>;
}

interface Task<Result> {
  isPending: boolean;
  /** Why the last attempt failed, in words. */
  problem?: string;
  /** True once it has worked. It does nothing while an attempt is under way. */
  start(work: () => Promise<Result>): Promise<boolean>;
}

/** After these, the member has to see what the colleague did. */
const STALE: DeskErrorCode[] = ['changed_meanwhile', 'erased_meanwhile', 'not_agreed_price'];
/** After these too, but reading again takes the button away, so the refusal is also a toast. */
const OVERTAKEN: DeskErrorCode[] = ['already_decided', 'not_dead'];

export function useDeskMutation<Result>({ done, next, refusals }: Outcome<Result> = {}): Task<Result> {
  const { t } = useTranslation('desk');
  const { queries, login } = useDesk();
  const showToast = useToast();
  const navigate = useNavigate();
  const mutationKey = [useId()];
  const { mutateAsync, isPending, isError, error, context } = useMutation(
    { mutationKey, mutationFn: (work: () => Promise<Result>) => work(), onMutate: () => ({ login }) },
    queries,
  );

  const finish = (result: Result): true => {
    if (done) showToast({ title: typeof done === 'string' ? done : done(result) });
    const destination = next?.(result);
    if (destination) navigate(destination, { replace: true });
    else if (done) refresh(queries);
    return true;
  };
  const fail = (failure: unknown): false => {
    const code = deskErrorCodeOf(failure);
    if (OVERTAKEN.includes(code)) showToast({ title: describe(code), variant: 'destructive' });
    if ([...STALE, ...OVERTAKEN].includes(code)) refresh(queries);
    return false;
  };
  const describe = (code: DeskErrorCode): string => {
    if (code === 'session_expired' && context?.login !== login) return t('session.repeat');
    const own = refusals?.[code];
    const details = error instanceof DeskError ? error.details : undefined;
    // `errors.changed_meanwhile` speaks of an article.
    const usual = code === 'changed_meanwhile' ? 'edit.stale' : (`errors.${code}` as const);
    return (typeof own === 'function' ? own(details) : own) ?? t(usual);
  };

  return {
    isPending,
    problem: isError ? describe(deskErrorCodeOf(error)) : undefined,
    // Not `isPending`, which the second half of a double click can outrun.
    start: async (work) => !queries.isMutating({ mutationKey }) && mutateAsync(work).then(finish, fail),
  };
}
