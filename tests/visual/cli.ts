// Started by scripts/test.mjs and scripts/approve.mjs, which build what it needs.
import type { Browser } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { storybookFingerprint } from '../../scripts/lib/builds.mjs';
import { Problem, runCommand } from '../../scripts/lib/command.mjs';
import { FROZEN } from '../../scripts/lib/content.mjs';
import { BUILD_DIR, ROOT } from '../../scripts/lib/paths.mjs';
import { readStamp } from '../../scripts/lib/stamps.mjs';
import { commitOf, storybookAt } from '../../scripts/testing/storybookAt.mjs';
import { approve, bytesIn, MAX_BASELINE_BYTES } from './approve.ts';
import { launchForScreenshots, platformOf } from './platform.ts';
import { drawCommit, referenceFor, type Reference } from './reference.ts';
import { describe, writeReport } from './report/writeReport.ts';
import { hasFailed, review, saveRun, type Result } from './review.ts';
import { tallyOf } from './tally.ts';

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    approve: { type: 'boolean' },
    storybook: { type: 'string', default: '' },
    against: { type: 'string' },
    baselines: { type: 'string', default: join(__dirname, 'baselines') },
    output: { type: 'string', default: join(__dirname, '../../test-results/visual') },
    // Lets one machine stand in for another.
    platform: { type: 'string' },
    tally: { type: 'string' },
  },
});

const PROGRESS_EVERY = 25;
const MAX_LISTED = 20;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

function printFailure(result: Result): void {
  console.log(`✗ ${result.name}: ${describe(result)}`);
  for (const problem of result.problems) console.log(`    ${problem.slice(0, 400).replace(/\s+/g, ' ')}`);
}

async function runStories(browser: Browser): Promise<void> {
  const { storybook: storybookDir, output: outputDir, against } = values;
  const platform = values.platform ?? platformOf(browser);
  const setting = {
    browser,
    platform,
    root: ROOT,
    baselinesRoot: values.baselines,
    storybookDir,
    filters,
    cache: BUILD_DIR,
    build: storybookAt,
  };
  const stamp = readStamp(storybookDir);
  const isOutdated = !!stamp && stamp !== storybookFingerprint(FROZEN);
  const { baselines, notes, ...reference }: Reference =
    against === undefined
      ? await referenceFor({ ...setting, isOutdated })
      : { baselines: await drawCommit(setting, commitOf(against), 'against'), notes: [] };
  const results = await review(browser, {
    storybookDir,
    baselines,
    outputDir,
    filters,
    onResult: (_, done, total) => done % PROGRESS_EVERY === 0 && console.log(`${done} of ${total} pictures`),
  });
  const run = { platform, against, ...reference, filters, results };
  saveRun(outputDir, run);

  results.filter(hasFailed).forEach(printFailure);
  console.log(`Report: ${pathToFileURL(await writeReport(outputDir, run, notes))}`);

  const tally = tallyOf(run, !!process.env.CI);
  tally.notes.push(...notes);
  const bytes = bytesIn(values.baselines);
  if (bytes >= MAX_BASELINE_BYTES) {
    tally.failed++;
    tally.notes.push(
      `The baselines weigh ${megabytes(bytes)}; the limit is ${megabytes(MAX_BASELINE_BYTES)}.`,
    );
  }
  if (values.tally) writeFileSync(values.tally, JSON.stringify(tally));
  else console.log(tally);
  if (tally.failed > 0) process.exitCode = 1;
}

async function approveLastRun(): Promise<void> {
  console.log('Approving pictures of the last run…');
  const { approved, isRecord, settled } = await approve(values.output, values.baselines, filters);
  for (const { name } of approved.slice(0, MAX_LISTED)) console.log(`✓ ${name}`);
  if (approved.length > MAX_LISTED) console.log(`  and ${approved.length - MAX_LISTED} more`);
  console.log(`Approved ${approved.length}. The baselines weigh ${megabytes(bytesIn(values.baselines))}.`);
  if (settled.length > 0) console.log(`Approved on another platform, and now baselines: ${settled.length}.`);
  if (isRecord && approved.length > 0)
    console.log('This platform has no baselines, so the approval is a record that every platform follows.');
  if (approved.length + settled.length > 0) console.log(`Commit ${relative(ROOT, values.baselines)}.`);
}

async function main(): Promise<void> {
  if (values.approve) {
    await approveLastRun();
    return;
  }
  const browser = await launchForScreenshots();
  await runStories(browser).finally(() => browser.close());
}

runCommand(() => main().catch((error: Error) => Promise.reject(new Problem(error.message))));
