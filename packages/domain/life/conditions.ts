/** What a visit can find. */
export const CONDITIONS = ['alive', 'dead', 'not_found'] as const;
export type Condition = (typeof CONDITIONS)[number];
