/** @typedef {import('./schedule.mjs').Outcome} Outcome */

/** @param {Outcome} outcome */
function describe({ passed, failed, unchecked = 0, seconds, blockedBy }) {
  if (blockedBy) return `DID NOT RUN, for want of ${blockedBy}`;
  // Worded unlike the last line, which programs look for.
  const total = passed + failed + unchecked;
  const counts = total > 0 ? `${passed} of ${total}` : 'done';
  return `${counts.padEnd(14)}${String(seconds).padStart(4)} s`;
}

/**
 * What could not run counts as one failure, and so does a run with no test in it.
 * @param {Outcome[]} outcomes
 * @param {number} [seconds] Of the whole run.
 * @returns {{ text: string, exitCode: number }}
 */
export function summarize(outcomes, seconds = process.uptime()) {
  const passed = outcomes.reduce((sum, outcome) => sum + outcome.passed, 0);
  const failures = outcomes.reduce((sum, outcome) => sum + outcome.failed, 0);
  const isEmpty = passed + failures === 0 && !outcomes.some(({ unchecked }) => unchecked);
  const failed = isEmpty ? 1 : failures;
  const lines = outcomes.flatMap((outcome) => [
    `${outcome.failed > 0 ? '✗' : outcome.unchecked ? '!' : '✓'} ${outcome.name.padEnd(16)}${describe(outcome)}`,
    ...(outcome.notes ?? []).map((note) => `    ${note}`),
  ]);
  lines.push(`  ${'in all'.padEnd(30)}${String(Math.round(seconds)).padStart(4)} s`);
  if (isEmpty) lines.push('No test matches.');
  return {
    text: `\n${lines.join('\n')}\n\n${passed} passed, ${failed} failed`,
    exitCode: failed > 0 ? 1 : 0,
  };
}
