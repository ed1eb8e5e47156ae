import path from 'node:path';
import { ContentFolder } from './ContentFolder.ts';
import { findEditionReminders } from './editions/reminders.ts';
import { DEFAULTS_DIR, generateWithBrand } from './generate.ts';
import { formatPlace, formatProblem, type Place, type Problem } from './problems.ts';
import { findUnquotedPeriods } from './quotedPeriods.ts';
import { isPublicSite } from './samples.ts';
import { findSampleTraces } from './sampleTraces.ts';

const FIRST_RELEASE = path.join(__dirname, '../../tests/fixtures/content/0.1.0');
const contentDir = process.env.CONTENT_DIR || path.join(__dirname, '../../content');

function listSamples(samples: Place[]): void {
  console.log(
    samples.length > 0 ? `Still marked as samples (${samples.length}):` : 'Nothing is marked as a sample.',
  );
  for (const sample of samples) {
    console.log(`  ${formatPlace(sample)}${sample.path.length === 0 ? ' (the whole file)' : ''}`);
  }
}

function listReminders(heading: string, reminders: Problem[]): void {
  if (reminders.length > 0) console.log(`${heading} (${reminders.length}):`);
  for (const reminder of reminders) console.log(`  ${formatProblem(reminder)}`);
}

async function main(): Promise<void> {
  const { errors, samples } = await generateWithBrand({
    contentDir,
    outputDir: process.env.GENERATED_DIR || path.join(__dirname, 'generated'),
    modelDir: process.argv.includes('--strict') ? FIRST_RELEASE : undefined,
    isPublic: isPublicSite(process.env),
  });

  if (process.argv.includes('--list-samples')) {
    listSamples(samples);
    if (errors.length === 0) {
      const folder = new ContentFolder(contentDir, new ContentFolder(DEFAULTS_DIR));
      const traces = findSampleTraces(folder, new ContentFolder(FIRST_RELEASE));
      listReminders("Still with the sample organisation's name or logo", traces);
      listReminders('To review for the newest edition', findEditionReminders(folder));
      listReminders('To add to the privacy notice, as docs/retention.md shows', findUnquotedPeriods(folder));
    }
  }

  if (errors.length > 0) {
    console.error(`The content has ${errors.length === 1 ? '1 problem' : `${errors.length} problems`}:`);
    for (const error of errors) console.error(`  ${error}`);
    console.error('docs/content.md explains how these files are written.');
    process.exitCode = 1;
  } else {
    console.log('The content has no problems.');
  }
}

void main();
