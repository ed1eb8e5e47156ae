export interface Point {
  x: number;
  y: number;
}

/** A small phone. */
export const SCREEN = { width: 375, height: 667 };

/** One tab, with empty storage. The pointer and the keys are the browser's own, and not events made by a script. */
export interface Tab {
  open(url: string): Promise<void>;
  /** Gives the value of an expression, once it has settled. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** Presses at the first point, moves through the others, and lets go. */
  point(first: Point, ...others: Point[]): Promise<void>;
  type(text: string): Promise<void>;
  pressEscape(): Promise<void>;
  /** Gives a file to the input that an expression finds. */
  chooseFile(expression: string, file: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export interface Driver {
  newTab(): Promise<Tab>;
  close(): Promise<void>;
}

/** `proxy` is the `host:port` that every request must go through. */
export type StartDriver = (proxy: string) => Promise<Driver>;
