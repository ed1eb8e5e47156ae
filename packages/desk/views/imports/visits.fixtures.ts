import type { FileLayout, ImportReport } from '../../port/imports.ts';

export const visitLayout: FileLayout = {
  problems: [],
  columns: [
    { heading: 'ID', samples: ['ARB-7K3M-9QX2', 'V-102', 'V-103'], hasBlanks: false, meaning: 'id' },
    { heading: 'Fecha', samples: ['07/06/2025'], hasBlanks: false, meaning: 'visitedOn' },
    { heading: 'Estado', samples: ['Vivo', 'Seco'], hasBlanks: true, meaning: 'condition' },
  ],
};

const unvisited = { projectSlug: null, plantedOn: null, species: null };
const visited = { ...unvisited, visitedOn: '2025-06-07' };
const position = { latitude: 19.8112, longitude: -102.2931, accuracy: null };

export const goodVisits: ImportReport = {
  problems: [],
  ignoredColumns: [],
  changed: 2,
  visits: 2,
  deaths: 1,
  unchanged: 0,
  unplanted: 1,
  rows: [
    { ...visited, line: 2, id: 'ARB-7K3M-9QX2', condition: 'alive', heightCm: 85, position },
    { ...visited, line: 3, id: 'V-102', condition: 'dead' },
    { ...unvisited, line: 4, id: 'V-103' },
  ],
};

export const badVisits: ImportReport = {
  ...goodVisits,
  rows: [],
  problems: [
    { code: 'unclear_height', line: 2, column: 'height', value: '1.2' },
    { code: 'unknown_condition', line: 5, column: 'condition', value: 'Enfermo' },
    { code: 'far_from_project', line: 6, column: 'position', value: '19.8112, 102.2931' },
  ],
};
