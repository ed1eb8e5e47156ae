// Writes the folder CONTENT_DIR: the first release's content, edited as docs/brand.md tells a new organisation to.
import { listFiles } from '@arbolitos/content-loader/ContentFolder.ts';
import { brandFile } from '@arbolitos/domain/brand/brandFile.ts';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { CEIBA_VIVA } from './ceibaViva.ts';

const { name, colors, fonts, cornerRadius, treePrice, photoPrice, edition, logo } = CEIBA_VIVA;
const folder = String(process.env.CONTENT_DIR);
const at = (file: string): string => join(folder, file);

function write(file: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(at(file)), { recursive: true });
  writeFileSync(at(file), contents);
}
const edit = (file: string, change: (text: string) => string): void =>
  write(file, change(readFileSync(at(file), 'utf8')));

function putBrand(): void {
  write('brand/logo.svg', logo);
  write('brand/brand.yml', brandFile({ colors, fonts, cornerRadius }));
  for (const file of Object.values(fonts))
    cpSync(require.resolve(`dejavu-fonts-ttf/ttf/${file}`), at(`brand/${file}`));
}

/** Its one project is in Guatemala. */
function replaceProjects(): void {
  cpSync(at('projects/cleveland'), at('projects/atitlan'), { recursive: true });
  for (const entry of readdirSync(at('projects')))
    if (!['atitlan', 'general.jpg'].includes(entry)) rmSync(at(`projects/${entry}`), { recursive: true });
  const fields = {
    name: 'Atitlán',
    state: 'Sololá',
    country: 'Guatemala',
    latitude: 14.74,
    longitude: -91.16,
  };
  edit('projects/atitlan/project.yml', (text) =>
    Object.entries(fields).reduce(
      (edited, [field, value]) => edited.replace(new RegExp(`^( *${field}): .+`, 'm'), `$1: ${value}`),
      text,
    ),
  );
  // It links to one of the sample's projects.
  rmSync(at('articles/objetos-nodriza'), { recursive: true });
}

/** Only what the check lists is touched, so whatever it misses stays for the tests to find. */
async function replaceWhatIsListed(): Promise<void> {
  const cli = [
    require.resolve('tsx/cli'),
    require.resolve('@arbolitos/content-loader/cli.ts'),
    '--list-samples',
  ];
  const [, listed = ''] = execFileSync(process.execPath, cli, { encoding: 'utf8' }).split('name or logo');
  for (const [, file = '', line] of listed.matchAll(/^ {2}content\/(\S+):(\d+):/gm)) {
    if (file.endsWith('.pdf'))
      write(file, await (await PDFDocument.create({ updateMetadata: false })).save());
    else
      edit(file, (text) =>
        text
          .split('\n')
          .map((words, index) => (index + 1 === Number(line) ? words.replaceAll('Arbolitos', name) : words))
          .join('\n'),
      );
  }
}

/** Converting the real pictures would take most of the build's time. */
async function shrinkPictures(): Promise<void> {
  const small = await sharp(at('pages/home/hero.jpg')).resize(48).jpeg().toBuffer();
  for (const file of listFiles(folder)) if (file.endsWith('.jpg')) write(file, small);
}

async function main(): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(__dirname, '../fixtures/content/0.1.0'), folder, { recursive: true });
  putBrand();
  edit('organization.yml', (text) => `${text}\nprices:\n  tree: $${treePrice}\n  photo: $${photoPrice}\n`);
  replaceProjects();
  write(`editions/${edition}/edition.yml`, `edition:\n  date: ${edition}-08-28\n`);
  await shrinkPictures();
  await replaceWhatIsListed();
}

void main();
