import { brandTokens } from '@arbolitos/domain/brand/brandTokens.ts';
import path from 'node:path';
import type { ContentFolder } from '../ContentFolder.ts';
import organization from '../documents/organization.ts';
import { splitSamples } from '../samples.ts';
import { NOTICE, toJson } from '../modules.ts';
import { OutputFolder } from '../OutputFolder.ts';
import { ContentError, formatProblem } from '../problems.ts';
import { certificateFontsModule } from './certificateFonts.ts';
import { logoFiles } from './logoFiles.ts';
import { readBrand } from './readBrand.ts';
import { webFonts } from './webFonts.ts';

/** Among the generated modules, the folder of what follows from `content/brand/`. */
export const BRAND_OUTPUT = 'brand';

const TYPES = "'@arbolitos/domain/brand/brand.ts'";

/** Writes the brand's tokens, fonts and logo, or leaves the last good ones and gives the faults. */
export async function writeBrandFiles(folder: ContentFolder, outputDir: string): Promise<string[]> {
  try {
    const choices = readBrand(folder);
    const tokens = brandTokens(choices);
    const { logo, files: pictures } = await logoFiles(choices, folder);
    const { name } = organization.load({
      folder,
      language: 'es',
      samples: splitSamples(folder.yaml('organization.yml')).samples,
    });
    const files = {
      'tokens.ts': `${NOTICE}\nimport type { BrandTokens } from ${TYPES};\n\nexport const brand: BrandTokens = ${toJson(tokens)};\n`,
      // For Storybook's sidebar and panels, which are bundled apart from the stories.
      'brand.json': toJson({ name, choices, tokens, logo }),
      'certificateFonts.ts': await certificateFontsModule(choices, folder),
      ...(await webFonts(choices, folder)),
      ...pictures,
    };
    const output = new OutputFolder(path.join(outputDir, BRAND_OUTPUT));
    for (const [file, contents] of Object.entries(files)) output.write(file, contents);
    output.removeStale();
    return [];
  } catch (error) {
    if (error instanceof ContentError) return error.problems.map(formatProblem);
    throw error;
  }
}
