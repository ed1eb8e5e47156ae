export type Turns = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs one piece of work at a time, over all tabs. Where they share nothing or there are no Web Locks, within this tab. */
export function takeTurns(name: string, isShared: () => boolean): Turns {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>) => {
    const mine = last.then(async (): Promise<Result> => {
      if (!isShared()) return work();
      let hasBegun = false;
      const begin = (): Promise<Result> => ((hasBegun = true), work());
      try {
        // eslint-disable-next-line site/in-every-browser -- Firefox before 96 has none, and throws here.
        return await navigator.locks.request(name, begin);
      } catch (error) {
        // A browser that is told to store nothing refuses locks too.
        if (hasBegun) throw error;
        return work();
      }
    });
    last = mine.catch(() => undefined);
    return mine;
  };
}
