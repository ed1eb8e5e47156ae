import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '@arbolitos/domain/language.ts';
import { ContentFolder, listFiles } from './ContentFolder.ts';
import type { ContentDocument } from './defineDocument.ts';
import articles from './documents/articles.ts';
import partners from './documents/partners.ts';
import projects from './documents/projects.ts';
import { DEFAULTS_DIR, generate } from './generate.ts';
import { makeFolder, removeFolders } from './testFolder.fixtures.ts';

afterAll(removeFolders);

const contentDir = path.join(__dirname, '../../tests/fixtures/content/0.1.0');
const folder = new ContentFolder(contentDir, new ContentFolder(DEFAULTS_DIR));
const load = <Value>(document: ContentDocument<Value>, language: Language = 'es'): Value =>
  document.load({ folder, language, samples: [] });

const PROJECTS = [
  'patamban: Tangancicuaro, Michoacán, MÉXICO: RE CS FC PA',
  'tepelmeme: Oaxaca, MÉXICO: RE CS MCC FC',
  'sierra-de-quila: Jalisco, MÉXICO: RE CS CB RA FC TE',
  'santa-rita-tlahuapan: Puebla, MÉXICO: MCC RA FC CC TE',
  'cuatro-palos: Pinal de Amoles, Querétaro, MÉXICO: RE MCC PA TE',
  'el-magistral: Ameca, Jalisco, MÉXICO: RE MCC RA ECA',
  'bosque-de-la-primavera: Jalisco, MÉXICO: RE CS MCC TE',
  'santa-maria-coapan: Tehuacán, Puebla, MÉXICO: RE CS RA FC',
  'salento: Quindío, COLOMBIA: RE CB SA TE',
  'cordoba: Quindío, COLOMBIA: CB MCC ECA FC',
  'calarca: Quindío, COLOMBIA: RE CB MCC ECA',
  'cleveland: Ohio, ESTADOS UNIDOS: RE CS MCC FC',
];

test('nobody has edited the frozen content: new words and pages go in packages/content-loader/defaults', () => {
  const hash = createHash('sha256');
  for (const file of listFiles(contentDir))
    hash.update(file).update(fs.readFileSync(path.join(contentDir, file)));
  expect(hash.digest('hex')).toBe('b92ac4d40e34e0456f50bdf928c20a43fff87fb5b970aa5216e77a53c36e8ac7');
});

test('the content of release 0.1.0 opens with no problems', () => {
  expect(generate({ contentDir, modelDir: contentDir, outputDir: makeFolder() }).errors).toEqual([]);
});

test('its twelve projects have their places and objectives', () => {
  const lines = load(projects).map(
    ({ slug, town, state, country, objectives }) =>
      `${slug}: ${[town, state, country].filter(Boolean).join(', ')}: ${objectives.join(' ')}`,
  );
  expect(lines).toEqual(PROJECTS);
});

test('maps are light, and mark the same state exactly when the projects share one', () => {
  const all = load(projects);
  for (const { state, location } of all) {
    expect(JSON.stringify(location.map).length).toBeLessThan(6_000);
    const markedAlike = all.filter((other) => other.location.map.state === location.map.state);
    expect(markedAlike.map(({ slug }) => slug)).toEqual(
      all.filter((other) => other.state === state).map(({ slug }) => slug),
    );
  }
});

test('its three articles have the same outline in both languages', () => {
  for (const slug of ['repensar-nuestra-manera-de-vivir', 'locos-por-los-arboles', 'objetos-nodriza']) {
    const outline = (language: Language) =>
      load(articles, language)
        .find((article) => article.slug === slug)!
        .body.map(({ type }) => type);
    expect(outline('es')).toEqual(expect.arrayContaining(['heading', 'blockquote', 'list']));
    expect(outline('en')).toEqual(outline('es'));
  }
});

test('twenty partners fill two pages, each with a logo of its own described by its name', () => {
  const all = load(partners);
  expect(all).toHaveLength(20);
  expect(new Set(all.map(({ logo }) => logo.src)).size).toBe(all.length);
  expect(all.map(({ logo }) => logo.alt)).toEqual(all.map(({ name }) => name));
});
