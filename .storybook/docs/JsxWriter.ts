import { Fragment, isValidElement, type ReactElement } from 'react';
import { isBranch } from '../controls/values.ts';
import type { Located } from './locate.ts';

/** Past this many characters a value would bury the example. */
const LONGEST_VALUE = 2500;

/** Thrown for what has no source to show: a function, or a component that only a story has. */
export class Unwritable extends Error {}

const isPlainText = (value: unknown): value is string =>
  typeof value === 'string' && /^[^\s"{}<>&]+( [^\s"{}<>&]+)*$/.test(value);

/** Writes elements as JSX, and notes what that code has to import and what it has to be given. */
export class JsxWriter {
  readonly imports: Located[] = [];
  /** The props that could not be written out, each with the component that takes it. */
  readonly given = new Map<string, string>();

  constructor(private readonly locate: (component: unknown) => Located | undefined) {}

  element({ type, props }: ReactElement<Record<string, unknown>>): string {
    const tag = this.tagOf(type);
    const write = (name: string, code: () => string, instead: string): string => {
      const [imports, given] = [this.imports.length, [...this.given]];
      try {
        const written = code();
        if (written.length <= LONGEST_VALUE || name === 'children') return written;
      } catch (error) {
        if (!(error instanceof Unwritable)) throw error;
      }
      if (!/^[A-Z]/.test(tag)) throw new Unwritable();
      this.imports.length = imports;
      this.given.clear();
      for (const [prop, owner] of [...given, [name, tag] as const]) this.given.set(prop, owner);
      return instead;
    };

    const { children, ...rest } = props;
    const attributes = Object.entries(rest)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => write(name, () => this.attribute(name, value), `${name}={${name}}`));
    const opening = [tag, ...attributes].join(' ');
    const inside = write('children', () => this.children(children), '{children}');
    return inside || !tag ? `<${opening}>${inside}</${tag}>` : `<${opening} />`;
  }

  private tagOf(type: unknown): string {
    if (type === Fragment) return '';
    if (typeof type === 'string') return type;
    const located = this.locate(type);
    if (!located) throw new Unwritable();
    this.imports.push(located);
    return located.name;
  }

  private attribute(name: string, value: unknown): string {
    if (value === true) return name;
    return isPlainText(value) ? `${name}="${value}"` : `${name}={${this.value(value)}}`;
  }

  private children(children: unknown): string {
    if (children === undefined || children === null || children === false) return '';
    // One child in a list stays in it, for a component that takes a list.
    if (Array.isArray(children) && children.length > 1)
      return children
        .map((child) => this.children(Array.isArray(child) && child.length === 1 ? child[0] : child))
        .join('');
    if (isValidElement<Record<string, unknown>>(children)) return this.element(children);
    return isPlainText(children) ? children : `{${this.value(children)}}`;
  }

  private value(value: unknown): string {
    if (isValidElement<Record<string, unknown>>(value)) return this.element(value);
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item)).join(', ')}]`;
    if (isBranch(value)) {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      return `{ ${fields.map(([key, field]) => `${JSON.stringify(key)}: ${this.value(field)}`).join(', ')} }`;
    }
    if (value && ['object', 'function'].includes(typeof value)) throw new Unwritable();
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
  }
}
