import { CONDITIONS, type Condition } from './conditions.ts';

export type ReadCondition = { value: Condition } | { problem: 'unknown_condition' };

/** Only words that leave no doubt. "Enfermo", "perdido" or "sí" are for a person to settle. */
const WORDS: Record<Condition, RegExp> = {
  alive: /^(?:(?:esta)?viv[oa]s?|vive|convida|san[oa]|saludable|alive|live|living|healthy)$/,
  dead: /^(?:(?:esta)?(?:muert|sec)[oa]s?|(?:se)?murio|seseco|sinvida|dead|died|dry|dried(?:out|up)?)$/,
  not_found: /^(?:no(?:encontr|localiz|hall|ubic)ad[oa]s?|nose(?:encontro|localizo|hallo)|notfound|missing)$/,
};

export function readCondition(text: string): ReadCondition {
  // A question mark or a number stays, and makes the word unknown.
  const word = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s._-]/gu, '');
  const value = CONDITIONS.find((condition) => WORDS[condition].test(word));
  return value ? { value } : { problem: 'unknown_condition' };
}
