// Started by scripts/test.mjs and scripts/approve.mjs, which build what it needs.
import type { Browser } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { Problem, runCommand } from '../../scripts/lib/command.mjs';
import { BUILD_DIR } from '../../scripts/lib/paths.mjs';
import { commitOf, storybookAt } from '../../scripts/testing/storybookAt.mjs';
import { approve, bytesIn, MAX_BASELINE_BYTES } from './approve.ts';
import { drawReference } from './drawReference.ts';
import { lastApproval } from './lastApproval.ts';
import { Pictures } from './Pictures.ts';
import { launchForScreenshots, platformOf } from './platform.ts';
import { describe, writeReport } from './report.ts';
import { hasFailed, review, saveRun, type Result, type Run } from './review.ts';
import { tallyOf } from './tally.ts';

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    approve: { type: 'boolean' },
    storybook: { type: 'string', default: '' },
    against: { type: 'string' },
    baselines: { type: 'string', default: join(__dirname, 'baselines') },
    output: { type: 'string', default: join(__dirname, '../../test-results/visual') },
    tally: { type: 'string' },
  },
});

const PROGRESS_EVERY = 25;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** Each use has its own folder, so that `--against` does not throw away the approved commit's pictures. */
async function drawCommit(browser: Browser, commit: string, use: 'against' | 'approved'): Promise<Pictures> {
  const storybookDir = await storybookAt(commit, join(BUILD_DIR, use));
  return drawReference(browser, { commit, storybookDir, folder: join(BUILD_DIR, use, 'pictures') }, filters);
}

async function baselinesFor(
  browser: Browser,
): Promise<{ baselines?: Pictures; drawn?: Run['drawn']; note?: string }> {
  if (values.against !== undefined)
    return { baselines: await drawCommit(browser, commitOf(values.against), 'against') };
  const platform = platformOf(browser);
  const own = new Pictures(join(values.baselines, platform));
  if (own.names.length > 0) return { baselines: own };

  const lack = `${platform} has no baselines`;
  try {
    const commit = lastApproval(values.baselines);
    const baselines = await drawCommit(browser, commit, 'approved');
    const note = `${lack}, so they were drawn here from ${commit.slice(0, 7)}, the last commit that approved them.`;
    return { baselines, drawn: { commit, folder: baselines.folder }, note };
  } catch (error) {
    const reason = (error as Error).message.trim();
    console.error(`\n${reason}\n`);
    const note = `The pictures were NOT COMPARED: ${lack}, and they could not be drawn here. ${reason.split('\n\n').pop()}`;
    return { note: note.replace(/\s+/g, ' ') };
  }
}

function printFailure(result: Result): void {
  console.log(`✗ ${result.name}: ${describe(result)}`);
  for (const problem of result.problems) console.log(`    ${problem.slice(0, 400).replace(/\s+/g, ' ')}`);
}

async function runStories(browser: Browser): Promise<void> {
  const { storybook: storybookDir, output: outputDir, against } = values;
  const platform = platformOf(browser);
  const { baselines, drawn, note } = await baselinesFor(browser);
  const results = await review(browser, {
    storybookDir,
    baselines,
    outputDir,
    filters,
    onResult: (_, done, total) => done % PROGRESS_EVERY === 0 && console.log(`${done} of ${total} pictures`),
  });
  const run = { platform, against, drawn, filters, results };
  saveRun(outputDir, run);

  results.filter(hasFailed).forEach(printFailure);
  console.log(`Report: ${pathToFileURL(writeReport(outputDir, run))}`);

  const tally = tallyOf(run, !!process.env.CI);
  if (note) tally.notes.push(note);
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

async function main(): Promise<void> {
  if (values.approve) {
    console.log('Compressing the pictures of the last run…');
    const approved = await approve(values.output, values.baselines, filters);
    console.log(`Approved ${approved.length}. The baselines weigh ${megabytes(bytesIn(values.baselines))}.`);
    return;
  }
  const browser = await launchForScreenshots();
  await runStories(browser).finally(() => browser.close());
}

runCommand(() => main().catch((error: Error) => Promise.reject(new Problem(error.message))));
