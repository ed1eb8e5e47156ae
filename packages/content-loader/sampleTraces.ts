import type { ContentFolder } from './ContentFolder.ts';
import type { Problem } from './problems.ts';

/** With its capital, since "arbolitos" is also the everyday word for young trees. */
const SAMPLE_NAME = /\b(Arbolitos|ARBOLITOS)\b/;
const TEXT_FILE = /\.(yml|md|svg)$/;
/** What has the sample's name or mark drawn in it. */
const MARKED_FILE = /\.pdf$|^brand\/logo\./;

function linesWithName(folder: ContentFolder, file: string): Problem[] {
  return folder
    .text(file)
    .split('\n')
    .flatMap((text, index) =>
      SAMPLE_NAME.test(text) ? [{ file, line: index + 1, path: [], message: text.trim().slice(0, 120) }] : [],
    );
}

/** Each line that spells the sample organisation's name, and each of its documents that is still in use. */
export function findSampleTraces(folder: ContentFolder, sample: ContentFolder): Problem[] {
  return folder.files.flatMap((file) => {
    if (MARKED_FILE.test(file) && sample.has(file) && folder.bytes(file).equals(sample.bytes(file)))
      return [{ file, line: 1, path: [], message: 'This is the file that came with the site.' }];
    return TEXT_FILE.test(file) ? linesWithName(folder, file) : [];
  });
}
