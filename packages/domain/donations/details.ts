/**
 * The optional lines of text that a donor may add to a gift. Forms, checks and shapes all follow this list.
 * A `dedication` is the name of the person whom the trees honour.
 */
export const DETAILS = ['dedication'] as const;
export type Detail = (typeof DETAILS)[number];

export function eachDetail<Value>(valueOf: (detail: Detail) => Value): Record<Detail, Value> {
  return Object.fromEntries(DETAILS.map((detail) => [detail, valueOf(detail)])) as Record<Detail, Value>;
}
