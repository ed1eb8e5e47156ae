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
