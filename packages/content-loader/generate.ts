import { createRequire } from 'node:module';
import path from 'node:path';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { atlasModule } from './atlas.ts';
import { BRAND_OUTPUT, writeBrandFiles } from './brand/writeBrandFiles.ts';
import { ContentFolder, listFiles } from './ContentFolder.ts';
import type { ContentDocument } from './defineDocument.ts';
import { documentModule, settingsModule, toJson, wordsIndexModule, wordsModule } from './modules.ts';
import { OutputFolder } from './OutputFolder.ts';
import { ContentError, formatProblem, mapAll, type Place } from './problems.ts';
import { findPeriodSlips } from './quotedPeriods.ts';
import { refuseInPublic, splitSamples } from './samples.ts';
import { findSlips } from './slips.ts';
import { findOldPrices, findPriceSlips } from './spelledPrices.ts';
import { listNamespaces, loadWords } from './words.ts';

const DOCUMENTS_DIR = path.join(__dirname, 'documents');
export const DEFAULTS_DIR = path.join(__dirname, 'defaults');

export interface GenerateOptions {
  contentDir: string;
  outputDir: string;
  /** Holds what the content may lack: the words and pages that were added after the first release. */
  defaultsDir?: string;
  /** Also report the slips that do not stop a build, with this content as the model of the words. */
  modelDir?: string;
  /** Refuse the samples that would mislead the public. */
  isPublic?: boolean;
}

export interface Report {
  errors: string[];
  samples: Place[];
}

function listDocuments(): string[] {
  return listFiles(DOCUMENTS_DIR).flatMap((file) => /^(\w+)\.ts$/.exec(file)?.[1] ?? []);
}

function writeDocument(name: string, folder: ContentFolder, samples: Place[], output: OutputFolder): void {
  output.keep(`${name}.ts`);
  const { type, load }: ContentDocument = createRequire(__filename)(
    path.join(DOCUMENTS_DIR, `${name}.ts`),
  ).default;
  const [es, en] = mapAll(LANGUAGES, (language) => load({ folder, language, samples }));
  output.write(`${name}.ts`, documentModule(name, type, { es, en }));
}

function writeWords(namespace: string, folder: ContentFolder, output: OutputFolder): void {
  const jsonFile = (language: string): string => `locales/${language}/${namespace}.json`;
  for (const file of [`words/${namespace}.ts`, ...LANGUAGES.map(jsonFile)]) output.keep(file);
  const words = loadWords(folder, namespace);
  output.write(`words/${namespace}.ts`, wordsModule(namespace, words));
  for (const language of LANGUAGES) output.write(jsonFile(language), toJson(words[language]));
}

/** Writes the module of every valid document and namespace, and reports the faults of all the others. */
export function generate(options: GenerateOptions): Report {
  const { contentDir, outputDir, defaultsDir = DEFAULTS_DIR, modelDir, isPublic = false } = options;
  const output = new OutputFolder(outputDir);
  const defaults = new ContentFolder(defaultsDir);
  const folder = new ContentFolder(contentDir, defaults);
  // A set, because a fault is met once for each language.
  const errors = new Set<string>();
  const samples: Place[] = [];

  function forEach(names: string[], step: (name: string) => void): void {
    for (const name of names) {
      try {
        step(name);
      } catch (error) {
        if (error instanceof ContentError)
          for (const problem of error.problems) errors.add(formatProblem(problem));
        else errors.add(`Loading "${name}" failed: ${error instanceof Error ? error.stack : String(error)}`);
      }
    }
  }

  const sources = folder.files.filter((file) => file.endsWith('.yml') && !file.startsWith('locales/'));
  forEach(sources, (file) => samples.push(...splitSamples(folder.yaml(file)).samples));
  if (isPublic) for (const problem of refuseInPublic(samples)) errors.add(formatProblem(problem));

  forEach(listDocuments(), (name) => writeDocument(name, folder, samples, output));

  output.keep('prices.ts');
  forEach(['prices'], () => {
    output.write('prices.ts', settingsModule('prices', 'Prices', folder.prices()));
    for (const problem of findOldPrices(folder)) errors.add(formatProblem(problem));
  });

  output.keep('retention.ts');
  forEach(['retention'], () =>
    output.write('retention.ts', settingsModule('retention', 'Retention', folder.retention())),
  );

  output.keep('atlas.ts');
  forEach(['atlas'], () => output.write('atlas.ts', atlasModule({ folder, language: 'es', samples })));

  const namespaces = listNamespaces(folder);
  forEach(namespaces, (namespace) => writeWords(namespace, folder, output));
  output.write(
    'words/index.ts',
    wordsIndexModule(namespaces.filter((name) => output.has(`words/${name}.ts`))),
  );

  if (modelDir && errors.size === 0)
    for (const slip of [
      ...findSlips(folder, new ContentFolder(modelDir, defaults)),
      ...findPriceSlips(folder),
      ...findPeriodSlips(folder),
    ])
      errors.add(formatProblem(slip));

  output.removeStale(BRAND_OUTPUT);
  return { errors: [...errors], samples };
}

/** `generate`, and the brand's files, whose fonts and pictures take a while to convert. */
export async function generateWithBrand(options: GenerateOptions): Promise<Report> {
  const { errors, samples } = generate(options);
  const { contentDir, outputDir, defaultsDir = DEFAULTS_DIR } = options;
  const folder = new ContentFolder(contentDir, new ContentFolder(defaultsDir));
  const brandErrors = await writeBrandFiles(folder, outputDir);
  return { errors: [...new Set([...errors, ...brandErrors])], samples };
}
