// The part of i18next that our words and components use, at a twentieth of its weight.
import type { Language } from '@arbolitos/domain/language.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { isCount } from '../numberFormat.ts';
import { isGroup } from '../overlay.ts';

type Values = Record<string, unknown>;
export type Translate = (keys: string | string[], values?: Values) => unknown;

/** `{{name}}`, `{{- name}}`, `{{name, format}}` or `$t(key)`. */
const SLOT = /\{\{-?\s*([^\s,{}]+)[^{}]*\}\}|\$t\(([\w.]+)\)/g;

const valueAt = (group: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce(
      (inner, key) => (isGroup(inner) && Object.keys(inner).includes(key) ? inner[key] : undefined),
      group,
    );

export function translator(language: Language, words: object): Translate {
  const plurals = new Intl.PluralRules(language);

  function formsOf(key: string, count: unknown): string[] {
    if (typeof count !== 'number') return [key];
    return [...(count === 0 ? [`${key}_zero`] : []), `${key}_${plurals.select(count)}`, `${key}_other`, key];
  }

  const t: Translate = (keys, values = {}) => {
    const choices = [keys].flat();
    const found =
      choices
        .flatMap((key) => formsOf(key, values.count))
        .map((key) => valueAt(words, key))
        .find((text) => text !== undefined) ?? values.defaultValue;
    if (found === undefined) {
      console.error(`Arbolitos has no words for "${choices.join('", "')}".`);
      return choices.at(-1);
    }
    if (typeof found !== 'string') return found;
    // One pass, so that what a visitor typed is never expanded.
    return found.replace(SLOT, (slot, name: string, otherKey?: string) => {
      if (otherKey) return String(t(otherKey, values));
      const value = valueAt(values, name);
      if (value === undefined && !(name in values)) return slot;
      return isCount(name, value) ? formatCount(value) : String(value ?? '');
    });
  };
  return t;
}
