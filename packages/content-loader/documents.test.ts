import fc from 'fast-check';
import { isClabe } from './clabe.ts';
import articles from './documents/articles.ts';
import organization from './documents/organization.ts';
import projects from './documents/projects.ts';
import { load, ORGANIZATION, PICTURE, project, removeFolders, type Files } from './testFolder.fixtures.ts';

afterAll(removeFolders);

describe('the organisation', () => {
  test('keeps zeros and plus signs as typed', () => {
    expect(load(organization, { 'organization.yml': ORGANIZATION })).toMatchObject({
      contact: { phone: '+525500000000' },
      bank: { account: '0007777777', clabe: '002010077777777771' },
      figures: [{ value: '+12' }],
      privacyNoticeVersion: '1.10',
      taxDeductible: false,
      hasSamples: false,
    });
  });

  test('leaves out networks and links that have no target', () => {
    const yaml = `${ORGANIZATION}social:
  facebook:
  youtube: https://example.org/y
links:
  - label: { es: Sin destino, en: No target }
    href:
  - label: { es: Escuela, en: School }
    href: https://example.org/e`;
    const { social, links } = load(organization, { 'organization.yml': yaml });
    expect(social).toEqual([{ network: 'youtube', href: 'https://example.org/y' }]);
    expect(links).toEqual([{ label: 'Escuela', href: 'https://example.org/e' }]);
  });

  test.each(['002010077777777772', '000000000000000000', '00201007777777777'])(
    'accepts the CLABE %s only as a sample',
    (clabe) => {
      const files = { 'organization.yml': ORGANIZATION.replace('002010077777777771', clabe) };
      expect(() => load(organization, files)).toThrow(
        'organization.yml:18 bank > clabe: This is not a valid CLABE.',
      );
      const samples = [{ file: 'organization.yml', line: 15, path: ['bank'] }];
      expect(load(organization, files, { samples })).toMatchObject({ bank: { clabe }, hasSamples: true });
    },
  );

  test('any one wrong digit spoils a CLABE', () => {
    expect(isClabe('002 010 07777777777 1')).toBe(true);
    const spoils = fc.property(fc.nat(17), fc.integer({ min: 1, max: 9 }), (position, shift) => {
      const digits = [...'002010077777777771'].map(
        (digit, index) => (Number(digit) + (index === position ? shift : 0)) % 10,
      );
      expect(isClabe(digits.join(''))).toBe(false);
    });
    fc.assert(spoils, { seed: 1 });
  });
});

describe('a project', () => {
  const PUEBLA = 'latitude: 19.04, longitude: -98.2';
  const loadProjects = (files: Files) => load(projects, { 'projects/general.jpg': PICTURE, ...files });

  test('with no picture gets the general one, and with no order goes last', () => {
    const [first, second] = loadProjects({
      'projects/a/project.yml': project(PUEBLA),
      'projects/b/project.yml': `${project(PUEBLA)}order: 5`,
    });
    expect(first!.slug).toBe('b');
    expect(second).toMatchObject({
      slug: 'a',
      country: 'MÉXICO',
      objectives: ['RE', 'CS'],
      picture: { src: '/content/projects/general.jpg' },
      work: { gallery: [] },
    });
  });

  test('just off the coast still finds its state', () => {
    const [merida, offshore] = loadProjects({
      'projects/a/project.yml': project('latitude: 20.97, longitude: -89.62'),
      'projects/b/project.yml': project('latitude: 21.45, longitude: -89.66'),
    });
    expect(offshore!.location.map.state).toBe(merida!.location.map.state);
    expect(offshore!.location.map.pin.y).toBeLessThan(merida!.location.map.pin.y);
  });

  test.each([
    ['latitude: 19.04, longitude: 98.2', 'MÉXICO'],
    [PUEBLA, 'COLOMBIA'],
  ])('at %s is not in %s', (point, country) => {
    expect(() => loadProjects({ 'projects/a/project.yml': project(point, country) })).toThrow(
      `projects/a/project.yml:5 location: This point is not on the map of ${country}.`,
    );
  });

  test("every folder's faults are reported together", () => {
    expect(() =>
      loadProjects({ 'projects/Río Frío/project.yml': project(PUEBLA), 'projects/b/hero.jpg': PICTURE }),
    ).toThrow(/Río Frío\/project.yml:1: The folder's name.*\n.*b\/project.yml:1: This file is missing/);
  });
});

describe('an article', () => {
  const article = (slug: string, day: string, spanish = 'Hola'): Files => ({
    [`articles/${slug}/article.yml`]: `title: { es: Título, en: Title }
excerpt: { es: Resumen, en: Summary }
publishedAt: ${day}
author: Ana
hashtags: { es: ["#Suelo"], en: [Soil] }`,
    [`articles/${slug}/es.md`]: spanish,
    [`articles/${slug}/en.md`]: 'Hello',
  });

  test('stands newest first, with its body in the language asked for', () => {
    const files = { ...article('a', '2025-01-31'), ...article('b', '2025-02-01') };
    expect(load(articles, files)).toMatchObject([{ slug: 'b', hashtags: ['Suelo'] }, { slug: 'a' }]);
    expect(load(articles, files, { language: 'en' })[0]!.body).toMatchObject([
      { children: [{ value: 'Hello' }] },
    ]);
  });

  test('shows the pictures beside it, and reports one that is not there', () => {
    const files = article('a', '2025-01-31', '![Pino](pino.svg)');
    expect(() => load(articles, files)).toThrow('body > es: There is no file content/articles/a/pino.svg');
    expect(load(articles, { ...files, 'articles/a/pino.svg': PICTURE })[0]!.body).toMatchObject([
      { children: [{ type: 'image', url: '/content/articles/a/pino.svg' }] },
    ]);
  });

  test('cannot have a cover that social networks do not show', () => {
    const files = { ...article('a', '2025-01-31'), 'articles/a/cover.svg': PICTURE };
    const yaml = `${files['articles/a/article.yml']}\npicture:\n  file: cover.svg`;
    expect(() => load(articles, { ...files, 'articles/a/article.yml': yaml })).toThrow(
      'picture: Social networks show this picture too.',
    );
  });

  test('needs a body in both languages', () => {
    const { 'articles/a/en.md': english, ...spanishOnly } = article('a', '2025-01-31');
    expect(() => load(articles, spanishOnly)).toThrow('There is no file content/articles/a/en.md');
    expect(() => load(articles, article('a', '2025-01-31', '\n'))).toThrow(
      'content/articles/a/es.md is empty',
    );
  });
});
