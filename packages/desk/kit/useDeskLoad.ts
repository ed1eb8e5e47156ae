import { useEffect, useRef, useState } from 'react';
import { useDesk } from '../app/DeskProvider/DeskContext.ts';
import type { DeskErrorCode } from '../port/errors.ts';

/** With neither, it is loading. With both, the data could not be read again and may be old. */
export interface Loaded<Data> {
  data?: Data;
  failure?: DeskErrorCode;
  retry(): void;
}

/** Reads when `key` changes, and after every change at the desk. Data stays meanwhile, and so do the forms on it. */
export function useDeskLoad<Data>(load: () => Promise<Data>, key = ''): Loaded<Data> {
  const { version, failureOf } = useDesk();
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ key: string; data?: Data; failure?: DeskErrorCode }>();
  const latestLoad = useRef(load);
  useEffect(() => {
    latestLoad.current = load;
  });

  useEffect(() => {
    let isCurrent = true;
    latestLoad.current().then(
      (data) => isCurrent && setResult({ key, data }),
      (error: unknown) => {
        if (!isCurrent) return;
        const failure = failureOf(error);
        setResult((before) => ({ key, failure, data: before?.key === key ? before.data : undefined }));
      },
    );
    return () => {
      isCurrent = false;
    };
  }, [key, version, attempt, failureOf]);

  const retry = (): void => {
    setResult((before) => before && { ...before, failure: undefined });
    setAttempt((count) => count + 1);
  };
  return { ...(result?.key === key ? result : {}), retry };
}
