import type { DeviceStore } from './fieldDevice.ts';

/** The device's store. What the device refuses stays in memory, so that work goes on, and is known to be at risk. */
export class Shelf {
  /** Whether the last listing worked. */
  isReadable = true;
  private readonly store: DeviceStore;
  private readonly unkept = new Map<string, unknown>();
  private readonly listeners = new Set<(key: string) => void>();

  constructor(store: DeviceStore) {
    this.store = store;
  }

  /** Whether other tabs write to the same store. One that lies in memory, as in a story, must not hold their locks. */
  isShared(): boolean {
    return !!this.store.watch;
  }

  /** Only this desk writes here, so what is read is taken to have its type. */
  async read<Value>(key: string): Promise<Value | undefined> {
    return (this.unkept.has(key) ? this.unkept.get(key) : await this.store.read(key)) as Value | undefined;
  }

  /** Where the store cannot be read, `known` stands in for it, so that nothing seems to have gone. */
  async list<Value>(prefix: string, known: [key: string, value: Value][] = []): Promise<Value[]> {
    const stored = await this.store.list(prefix).catch(() => undefined);
    this.isReadable = !!stored;
    const found = new Map<string, unknown>(stored ?? known);
    for (const [key, value] of this.unkept) if (key.startsWith(prefix)) found.set(key, value);
    return [...found.values()].filter((value) => value !== undefined) as Value[];
  }

  /** `undefined` removes it. */
  async write(key: string, value: unknown): Promise<void> {
    await this.store.write(key, value).then(
      () => this.unkept.delete(key),
      () => this.unkept.set(key, value),
    );
    this.listeners.forEach((listener) => listener(key));
  }

  /** False if it would be lost with the page. */
  isKept(key: string): boolean {
    return this.unkept.get(key) === undefined;
  }

  /** False if anything would be lost with the page. */
  keepsAll = (): boolean => [...this.unkept.keys()].every((key) => this.isKept(key));

  /** For when room may have been made. */
  async keepAgain(): Promise<void> {
    for (const key of [...this.unkept.keys()]) {
      if (this.unkept.has(key)) await this.write(key, this.unkept.get(key));
      if (this.unkept.has(key)) return;
    }
  }

  /** Tells of each key that this tab or another writes. */
  watch = (onWrite: (key: string) => void): (() => void) => {
    this.listeners.add(onWrite);
    const stop = this.store.watch?.(onWrite);
    return () => {
      this.listeners.delete(onWrite);
      stop?.();
    };
  };
}
