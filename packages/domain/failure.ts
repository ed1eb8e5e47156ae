/** How our code says that a call was refused or got no answer: it rejects with this. */
export class Failure<Code extends string = string> extends Error {
  readonly code: Code;
  /** What the sentence about it needs, such as a limit. */
  readonly details?: object;

  constructor(code: Code, details?: object) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/** For a `catch`: null after the one refusal that means that there is nothing to find. */
export const nullIf =
  (code: string) =>
  (error: unknown): null => {
    if (error instanceof Failure && error.code === code) return null;
    throw error;
  };
