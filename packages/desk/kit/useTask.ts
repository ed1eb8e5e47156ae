import { useToast } from '@arbolitos/ui/primitives/Toast/ToastProvider.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../app/DeskProvider/DeskContext.ts';
import type { DeskErrorCode } from '../port/errors.ts';

export interface Outcome<Result> {
  /** The toast after a change. With it, all that is on show is read again. */
  done?: string | ((result: Result) => string);
  /** Where to go afterwards, in place of the current page. */
  next?: (result: Result) => string | undefined;
  /** Words for refusals that mean something particular here. */
  refusals?: Partial<Record<DeskErrorCode, string>>;
}

export interface Task<Result> {
  isPending: boolean;
  /** Why the last attempt failed, in words. */
  problem?: string;
  /** True once it has worked. It does nothing while an attempt is under way. */
  start(work: () => Promise<Result>): Promise<boolean>;
}

export function useTask<Result>({ done, next, refusals }: Outcome<Result> = {}): Task<Result> {
  const { t } = useTranslation('desk');
  const { refresh, failureOf, version } = useDesk();
  const showToast = useToast();
  const navigate = useNavigate();
  const [isPending, setPending] = useState(false);
  const [failed, setFailed] = useState<{ code: DeskErrorCode; version: number }>();
  const isBusy = useRef(false);

  const start = async (work: () => Promise<Result>): Promise<boolean> => {
    if (isBusy.current) return false;
    isBusy.current = true;
    setPending(true);
    setFailed(undefined);
    try {
      const result = await work();
      if (done) showToast({ title: typeof done === 'string' ? done : done(result) });
      const destination = next?.(result);
      if (destination) navigate(destination, { replace: true });
      else if (done) refresh();
      return true;
    } catch (error) {
      setFailed({ code: failureOf(error), version });
      return false;
    } finally {
      isBusy.current = false;
      setPending(false);
    }
  };

  const describe = ({ code, version: before }: NonNullable<typeof failed>): string =>
    code === 'session_expired' && version !== before
      ? t('session.repeat')
      : (refusals?.[code] ?? t(`errors.${code}`));
  return { isPending, problem: failed && describe(failed), start };
}
