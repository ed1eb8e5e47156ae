import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { PublicPlanting } from '@arbolitos/domain/life/records.ts';
import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import { writeCsv, type CsvCell } from '@arbolitos/domain/writeCsv.ts';
import type { TFunction } from 'i18next';

/** A planting that was not counted has empty cells, never zeros. */
export function plantingsCsv(
  plantings: PublicPlanting[],
  projects: ProjectName[],
  t: TFunction<'impact'>,
): Blob {
  const columns: [heading: string, cell: (planting: PublicPlanting) => CsvCell][] = [
    [t('csv.number'), ({ number }) => number],
    [t('csv.plantedOn'), ({ plantedOn }) => plantedOn],
    [
      t('csv.project'),
      ({ projectSlug }) => projects.find(({ slug }) => slug === projectSlug)?.name ?? projectSlug,
    ],
    [t('csv.place'), ({ place }) => place],
    [t('csv.species'), ({ species }) => species.join(', ')],
    [t('csv.trees'), ({ trees }) => trees],
    [t('csv.withoutDonor'), ({ withoutDonor }) => withoutDonor],
    [t('csv.replacements'), ({ replacements }) => replacements],
    [t('csv.latitude'), ({ position }) => position?.latitude],
    [t('csv.longitude'), ({ position }) => position?.longitude],
    [t('csv.countedOn'), ({ survival }) => survival?.on],
    [t('csv.lookedAt'), ({ survival }) => survival?.lookedAt],
    [t('csv.alive'), ({ survival }) => survival?.alive],
    [t('csv.diedBefore'), ({ survival }) => survival?.diedBefore],
    [t('csv.survival'), ({ survival }) => survival && survivalPercent(survival)],
  ];
  const text = writeCsv(
    columns.map(([heading]) => heading),
    plantings.map((planting) => columns.map(([, cell]) => cell(planting))),
  );
  return new Blob([text], { type: 'text/csv;charset=utf-8' });
}
