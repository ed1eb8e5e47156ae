/** Stops the launch before its first step, with all that is known to be in the way. */
export function refuse(problems: string[]): never {
  const list = problems.map((problem) => `  ✗ ${problem.replaceAll('\n', '\n    ')}`);
  throw new Error(['Nothing was changed. First mend this, as docs/deploy.md shows:', ...list].join('\n'));
}
