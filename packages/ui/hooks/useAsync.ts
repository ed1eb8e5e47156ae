import { Failure } from '@arbolitos/domain/failure.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { startTransition, useEffect, useRef, useState } from 'react';

type Work<Data> = () => Promise<Data>;

export interface Async<Data> {
  /** How the last call ended. It is `loading` until then. */
  state: LoadState<Data>;
  /** True while a call that `run` or `retry` began is under way. */
  isBusy: boolean;
  /** Why the last call failed. */
  failure?: Failure;
  /** Gives the data, or nothing after a failure. It does nothing while an earlier call is under way. */
  run: (work: Work<Data>) => Promise<Data | undefined>;
  /** Runs `load` again. */
  retry: () => void;
  clearFailure: () => void;
}

type Shown<Data> = Pick<Async<Data>, 'state' | 'isBusy' | 'failure'> & { load?: Work<Data> };

const IDLE = { state: { status: 'loading' }, isBusy: false } as const;

/**
 * The state of a call that a public page makes. A button calls `run`. A page gives `load`, which runs in
 * the browser and again whenever it changes (so memoise it); `onFailure` is where it logs or shows a toast.
 */
export function useAsync<Data>(load?: Work<Data>, onFailure?: (error: unknown) => void): Async<Data> {
  const [shown, setShown] = useState<Shown<Data>>(IDLE);
  const underWay = useRef<object>();

  const perform = async (work: Work<Data>): Promise<Data | undefined> => {
    const call = (underWay.current = {});
    const end = (state: LoadState<Data>, failure?: Failure): void => {
      if (underWay.current !== call) return;
      underWay.current = undefined;
      // As a transition, the page is drawn again in short slices.
      startTransition(() => setShown({ load, state, failure, isBusy: false }));
    };
    try {
      const data = await work();
      end({ status: 'ready', data });
      return data;
    } catch (error) {
      const isForeseen = error instanceof Failure;
      if (!load && !isForeseen) console.error(error);
      if (underWay.current === call) latest.current.onFailure?.(error);
      end({ status: 'failed' }, isForeseen ? error : new Failure('unreachable'));
      return undefined;
    }
  };
  const latest = useRef({ perform, onFailure });
  useEffect(() => {
    latest.current = { perform, onFailure };
  });
  useEffect(() => {
    if (load) void latest.current.perform(load);
    return () => (underWay.current = undefined);
  }, [load]);

  const run: Async<Data>['run'] = async (work) => {
    if (underWay.current) return undefined;
    setShown({ ...IDLE, load, isBusy: true });
    return perform(work);
  };
  return {
    ...(shown.load === load ? shown : IDLE),
    run,
    retry: () => void (load && run(load)),
    clearFailure: () => setShown((before) => (before.failure ? IDLE : before)),
  };
}
