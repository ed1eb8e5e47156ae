export interface Host {
  answer(request: Request): Promise<Response>;
  /** What its parsers reject in the build's rules. */
  complaints: string[];
  stop?(): Promise<void>;
}
