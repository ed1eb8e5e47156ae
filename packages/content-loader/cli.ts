import path from 'node:path';
import { generate } from './generate.ts';
import { formatPlace } from './problems.ts';
import { isPublicSite } from './samples.ts';

const FIRST_RELEASE = path.join(__dirname, '../../tests/fixtures/content/0.1.0');

const { errors, samples } = generate({
  contentDir: process.env.CONTENT_DIR || path.join(__dirname, '../../content'),
  outputDir: process.env.GENERATED_DIR || path.join(__dirname, 'generated'),
  modelDir: process.argv.includes('--strict') ? FIRST_RELEASE : undefined,
  isPublic: isPublicSite(process.env),
});

if (process.argv.includes('--list-samples')) {
  console.log(
    samples.length > 0 ? `Still marked as samples (${samples.length}):` : 'Nothing is marked as a sample.',
  );
  for (const sample of samples) {
    console.log(`  ${formatPlace(sample)}${sample.path.length === 0 ? ' (the whole file)' : ''}`);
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
