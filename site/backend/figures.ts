// Each rejects when the backend does not answer.
import { photoUrlOf } from '@arbolitos/domain/donations/treeRow.ts';
import type { ProjectFigures, PublicPlanting, PublicPlantingRow } from '@arbolitos/domain/life/records.ts';
import type { Impact, ProjectFiguresRow } from '@arbolitos/domain/life/shapes.ts';
import { askSql } from './askSql.ts';
import { SUPABASE_URL } from './connection.ts';

/** The most that `public_plantings` gives at once. */
const PLANTINGS_PER_PAGE = 500;

function plantingOf({ photoPaths, ...planting }: PublicPlantingRow): PublicPlanting {
  return { ...planting, photoUrls: photoPaths.flatMap((path) => photoUrlOf(path, SUPABASE_URL) ?? []) };
}

export async function loadProjectFigures(slug: string): Promise<ProjectFigures> {
  const { figures, plantings } = (await askSql('project_figures', { project: slug })) as ProjectFiguresRow;
  return { figures, plantings: plantings.map(plantingOf) };
}

export async function loadImpact(): Promise<Impact> {
  return (await askSql('impact')) as Impact;
}

/** Every planting, in the order of their numbers. */
export async function loadPlantings(): Promise<PublicPlanting[]> {
  const plantings: PublicPlanting[] = [];
  for (;;) {
    const after = plantings[plantings.length - 1]?.number ?? 0;
    const page = (await askSql('public_plantings', {
      after,
      size: PLANTINGS_PER_PAGE,
    })) as PublicPlantingRow[];
    plantings.push(...page.map(plantingOf));
    if (page.length < PLANTINGS_PER_PAGE) return plantings;
  }
}
