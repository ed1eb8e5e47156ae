import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import type { ReportData, ReportPhoto, ReportPlanting, ReportTotal } from './report/shapes.ts';

const SPECIES = [
  'Pino lacio',
  'Encino',
  'Oyamel',
  'Pino michoacano',
  'Fresno',
  'Madroño',
  'Capulín',
  'Tejocote',
];

const sum = <Item>(items: Item[], count: (item: Item) => number): number =>
  items.reduce((all, item) => all + count(item), 0);

function totalOf(plantings: ReportPlanting[], kind: 'own' | 'credited'): ReportTotal {
  const surveys = plantings.flatMap(({ survival, size, [kind]: trees }) =>
    survival && trees > 0 ? { ...survival, trees, size } : [],
  );
  const days = surveys.map(({ on }) => on).sort();
  const [covered, surviving] = [
    sum(surveys, ({ trees }) => trees),
    sum(surveys, ({ trees, rate }) => trees * rate),
  ];
  const [lookedAt, alive] = [
    sum(surveys, (survey) => survey.lookedAt),
    sum(surveys, (survey) => survey.alive),
  ];
  const on = days.at(-1);
  return {
    trees: sum(plantings, (planting) => planting[kind]),
    survival: on
      ? { on, lookedAt, alive, covered, surviving: Math.round(surviving), rate: surviving / covered }
      : null,
    surveys: surveys.length,
    firstSurveyOn: days[0] ?? null,
    isShared: surveys.some(({ trees, size }) => trees !== size),
  };
}

/** Plantings of these sizes, in turn in the first `projectCount` projects. One in four is not counted. */
export function samplePlantings(sizes: number[], projectCount: number, monthsApart = 1): ReportPlanting[] {
  const inMexico = projects.es.filter(({ country }) => country === 'MÉXICO');
  const ordered = [...new Set([...inMexico, ...projects.es])].slice(0, projectCount);
  const dayOf = (month: number, day: number): string =>
    new Date(Date.UTC(2025, month, day)).toISOString().slice(0, 10);
  return sizes.map((own, index) => {
    const month = 9 - Math.floor((sizes.length - 1 - index) * monthsApart);
    const alive = 104 - ((index * 7) % 23);
    return {
      number: 31 + index,
      projectSlug: ordered[index % ordered.length]?.slug ?? null,
      plantedOn: dayOf(month, 4 + ((index * 5) % 21)),
      place: ['La Cañada', 'El Mirador', null][index % 3] ?? null,
      own,
      credited: 0,
      size: index % 2 ? own : own + 350,
      survival:
        index % 4 === 3
          ? null
          : {
              on: dayOf(month + 6, 12),
              source: index % 4 === 1 ? 'visits' : 'count',
              lookedAt: 120,
              alive,
              diedBefore: 0,
              rate: alive / 120,
            },
    };
  });
}

/** A report whose figures all follow from its plantings. */
export function sampleReport(
  language: Language,
  plantings: ReportPlanting[],
  changes: Partial<ReportData> = {},
): ReportData {
  const [own, credited] = [totalOf(plantings, 'own'), totalOf(plantings, 'credited')];
  const gather = (keyOf: (planting: ReportPlanting, index: number) => string | null) =>
    [...new Set(plantings.map(keyOf))]
      .map((key) => {
        const alike = plantings.filter((planting, index) => keyOf(planting, index) === key);
        return {
          key,
          own: sum(alike, (planting) => planting.own),
          credited: sum(alike, (planting) => planting.credited),
        };
      })
      .sort((a, b) => b.own + b.credited - a.own - a.credited);
  const mapOf = (kind: 'own' | 'credited'): ReportData['map'] => ({
    unplaced: [],
    points: plantings.flatMap(({ projectSlug, [kind]: trees }, index) => {
      const { location } = projects.es.find(({ slug }) => slug === projectSlug) ?? {};
      if (!location || trees === 0) return [];
      const [latitude, longitude] = [
        location.latitude + (index % 5) * 0.01,
        location.longitude + (index % 7) * 0.01,
      ];
      return { latitude, longitude, trees, projectSlug, treeId: null };
    }),
  });
  const species = gather((_, index) => SPECIES[index % SPECIES.length] ?? null);
  const months = gather(({ plantedOn }) => plantedOn.slice(0, 7)).filter((month) => month.own > 0);
  const given = own.trees + Math.floor(own.trees / 8);
  const slug = 'cafe-del-monte';
  return {
    language,
    forest: {
      slug,
      title: 'Bosque Café del Monte',
      titleEn: 'The Café del Monte Forest',
      goal: 2500,
      picturePath: null,
      logoPath: null,
    },
    forestUrl: `https://example.org${pathOf('forest', language, slug)}`,
    today: '2026-06-15',
    given,
    givenToEnd: given,
    plantedToEnd: own.trees,
    waiting: given - own.trees,
    replacements: Math.floor(own.trees / 50),
    awaitingReplacement: 0,
    own,
    credited,
    months: [
      ...(given > own.trees ? [{ month: '2025-11', given: given - own.trees, planted: 0 }] : []),
      ...months.map(({ key, own: planted }) => ({ month: key ?? '', given: planted, planted })),
    ].sort((a, b) => a.month.localeCompare(b.month)),
    projects: gather(({ projectSlug }) => projectSlug).map(({ key, ...trees }) => ({ slug: key, ...trees })),
    speciesCount: species.length,
    species: species.map(({ key, ...trees }) => ({ name: key, ...trees })),

    plantings: plantings.slice(0, 100),
    map: mapOf('own'),
    creditedMap: mapOf('credited'),
    roundedToMetres: 100,
    photos: [],
    ...changes,
  };
}

export const samplePhoto = (path: string, index: number): ReportPhoto => ({
  path,
  subject: index % 2 ? 'tree' : 'count',
  on: index % 2 ? '2025-07-09' : '2026-01-12',
  projectSlug: projects.es[index]?.slug ?? null,
  isCredited: false,
});

const asCredited = (planting: ReportPlanting): ReportPlanting => ({
  ...planting,
  own: 0,
  credited: planting.size ?? 0,
});

export const REPORT_SAMPLES = {
  company: (language: Language) =>
    sampleReport(language, samplePlantings([620, 480, 350, 230, 120], 4), {
      from: '2025-01-01',
      to: '2025-12-31',
    }),
  nothingPlanted: (language: Language) =>
    sampleReport(language, [], { given: 12, givenToEnd: 12, waiting: 12 }),
  oneTree: (language: Language) => sampleReport(language, samplePlantings([1], 1)),
  team: (language: Language) => sampleReport(language, samplePlantings([80], 1).map(asCredited)),
  /** Over 100,000 trees, in more plantings than a report lists. */
  crowded: (language: Language) =>
    sampleReport(
      language,
      samplePlantings(
        Array.from({ length: 140 }, (_, index) => 300 + ((index * 211) % 1100)),
        12,
        0.5,
      ).map((planting, index) => (index % 20 === 5 ? asCredited(planting) : planting)),
    ),
};
