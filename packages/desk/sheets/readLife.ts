import { readCondition } from '@arbolitos/domain/life/readCondition.ts';
import { readHeight, type HeightUnit } from '@arbolitos/domain/life/readHeight.ts';
import { isFarFrom, readPosition } from '@arbolitos/domain/life/readPosition.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import type { Fix } from '../port/field.ts';
import type { ImportKind, SheetRow } from '../port/imports.ts';
import { accuracy, inFull, type CellReader, type KnownProject } from './readCells.ts';
import type { RowReader } from './RowReader.ts';

export interface LifeRules {
  day: CellReader<string>;
  /** What its heading says. */
  heightUnit?: HeightUnit;
  projects: readonly KnownProject[];
}

type Life = Pick<SheetRow, 'position' | 'heightCm' | 'visitedOn' | 'condition'>;

/** With no project to hold it against, a point is wrong only if a common slip would bring it to one. */
function isSlip(point: Position, projects: readonly KnownProject[]): boolean {
  const isNear = (place: Position): boolean =>
    projects.some(({ location }) => location && !isFarFrom(place, location));
  const { latitude, longitude } = point;
  const slips = [
    { latitude, longitude: -longitude },
    { latitude: longitude, longitude: latitude },
  ];
  return !isNear(point) && slips.some(isNear);
}

function readPoint(row: RowReader, reader: CellReader<Position>): Position | null {
  if (!row.has('latitude') && !row.has('longitude')) return row.read('position', reader);
  row.require('latitude');
  row.require('longitude');
  if (!row.has('latitude') || !row.has('longitude')) return null;
  const value = `${inFull(row.cells.latitude)}; ${inFull(row.cells.longitude)}`;
  const point = reader(value);
  if ('value' in point) return point.value;
  row.problems.push({ code: point.problem, line: row.line, column: 'position', value });
  return null;
}

function readFix(row: RowReader, { projects }: LifeRules, projectSlug: string | null): Fix | undefined {
  const project = projects.find(({ slug }) => slug === projectSlug)?.location;
  const point = readPoint(row, (cell) => {
    const read = readPosition(cell, project);
    return 'value' in read && !project && isSlip(read.value, projects)
      ? { problem: 'far_from_project' }
      : read;
  });
  return point ? { ...point, accuracy: row.read('accuracy', accuracy) } : undefined;
}

function readVisit(row: RowReader, { day }: LifeRules, kind: ImportKind): Life {
  const visitedOn = row.read('visitedOn', day);
  const condition = row.read('condition', readCondition);
  if (visitedOn && condition) return { visitedOn, condition };
  // A seedling is alive when it is planted, and that is no visit.
  const isObvious = kind === 'planting' && condition === 'alive';
  if (condition && !row.has('visitedOn') && !isObvious) row.report('undated_condition', 'condition');
  // A date alone was copied down the column, past the trees that nobody saw.
  if (visitedOn && (row.has('height') || (kind === 'visits' && hasPosition(row)))) row.require('condition');
  return {};
}

const hasPosition = (row: RowReader): boolean =>
  row.has('position') || row.has('latitude') || row.has('longitude');

/** A row's position, height and visit. A blank gives no key, so a row without them reads as it always has. */
export function readLife(row: RowReader, rules: LifeRules, kind: ImportKind, tree: SheetRow): Life {
  const position = readFix(row, rules, tree.projectSlug);
  const heightCm = row.read('height', (cell) => readHeight(inFull(cell), rules.heightUnit));
  const visit = readVisit(row, rules, kind);
  const life: Life = { ...(position && { position }), ...(heightCm && { heightCm }), ...visit };
  if (visit.condition) {
    if (tree.countAtFirstPrice !== undefined) row.suspect('visit_with_count', 'condition');
    else if ((tree.count ?? 1) > 1) row.report('visit_with_count', 'condition');
  }
  if (row.problems.length > 0 || Object.keys(life).length === 0) return life;
  row.require(kind === 'visits' ? 'condition' : 'plantedOn');
  return life;
}
