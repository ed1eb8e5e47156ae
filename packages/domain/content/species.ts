export const PLANT_FORMS = ['broadleaf', 'conifer', 'rosette', 'cactus'] as const;
export type PlantForm = (typeof PLANT_FORMS)[number];

/** What a tree's page tells of its species. */
export interface SpeciesNote {
  name: string;
  scientificName: string;
  /** The other names, in any language, that mean this species and no other. */
  spellings: string[];
  /** Which drawing stands for it. */
  form: PlantForm;
  facts: string[];
}

const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/**
 * The species that staff meant by "Pino lacio", "PINUS PSEUDOSTROBUS" or "Pino (Pinus pseudostrobus)".
 * Nothing unless exactly one fits: a wrong note is worse than none.
 */
export function findSpecies(notes: SpeciesNote[], recorded: string | null): SpeciesNote | undefined {
  const names = (recorded ?? '').split(/[()]/).map(keyOf).filter(Boolean);
  if (names.length === 0) return undefined;
  const byScience = notes.filter(({ scientificName }) => names.includes(keyOf(scientificName)));
  // Every name must fit, so that "Oyamel (Abies hickelii)" is not taken for the commoner fir.
  const fitting = byScience.length
    ? byScience
    : notes.filter(({ spellings }) => names.every((name) => spellings.map(keyOf).includes(name)));
  return fitting.length === 1 ? fitting[0] : undefined;
}
