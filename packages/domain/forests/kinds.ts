export const FOREST_KINDS = ['campaign', 'company', 'personal'] as const;
export type ForestKind = (typeof FOREST_KINDS)[number];
