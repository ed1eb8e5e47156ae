export class Markup {
  constructor(readonly text: string) {}
  toString(): string {
    return this.text;
  }
}

/** XML cannot hold these, not even escaped, and one would make a whole feed unreadable. */
// eslint-disable-next-line no-control-regex
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;

function escape(value: string | Markup | Markup[]): string {
  if (typeof value !== 'string') return [value].flat().join('');
  return value.replace(FORBIDDEN, '').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag for XML and HTML. Strings are escaped; other results of the tag nest as they are. */
export function markup(parts: TemplateStringsArray, ...values: (string | Markup | Markup[])[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(escape)));
}
