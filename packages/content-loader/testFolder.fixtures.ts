import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Language } from '@arbolitos/domain/language.ts';
import { ContentFolder } from './ContentFolder.ts';
import type { ContentDocument } from './defineDocument.ts';
import type { Place } from './problems.ts';

export type Files = Record<string, string | Uint8Array>;

export const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120"/>';

export const ORGANIZATION = `identity:
  name: Bosque Vivo
  legalName: Bosque Vivo, A.C.
  tagline:
    es: Plantamos árboles
    en: We plant trees
  copyrightYear: 2025
  taxDeductible: no
contact:
  email: hola@example.org
  phone: +525500000000
  whatsapp: +52 55 0000 0001
  address: Calle Uno 1
bank:
  holder: Bosque Vivo
  bank: Banco
  account: 0007777777
  clabe: 002010077777777771
figures:
  - value: +12
    label: { es: comunidades, en: communities }
privacyNoticeVersion: 1.10
`;

const TEXT = '{ es: Texto, en: Text }';

/** The text of a project.yml. */
export const project = (point: string, country = 'México'): string => `name: Nuevo
state: Estado
country: ${country}
objectives: [re, CS]
location: { ${point}, description: ${TEXT} }
${['title', 'subtitle', 'description', 'climate', 'altitude'].map((field) => `${field}: ${TEXT}`).join('\n')}
flora: [{ name: ${TEXT}, scientificName: Pinus }]
fauna: [{ name: ${TEXT}, scientificName: Puma }]
community: { paragraphs: ${TEXT} }
work: { paragraphs: ${TEXT} }
`;

const folders: string[] = [];

export function writeFiles(root: string, files: Files): void {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), contents);
  }
}

export function makeFolder(files: Files = {}): string {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'arbolitos-content-'));
  folders.push(root);
  writeFiles(root, files);
  return root;
}

export function removeFolders(): void {
  for (const root of folders.splice(0)) fs.rmSync(root, { recursive: true });
}

export function load<Value>(
  document: ContentDocument<Value>,
  files: Files,
  { language = 'es', samples = [] }: { language?: Language; samples?: Place[] } = {},
): Value {
  return document.load({ folder: new ContentFolder(makeFolder(files)), language, samples });
}
