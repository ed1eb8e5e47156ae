type Translate = <Value>(value: Value) => Value;

let translate: Translate | undefined;

/** Storybook calls this before it draws a story. Spanish needs no translator, and neither do tests. */
export function setTranslator(translator?: Translate): void {
  translate = translator;
}

/**
 * A Spanish example in the toolbar's language, for a text that does not come through `args`.
 * Call it while the story is drawn or played, since the top of a file runs only once.
 */
export function translated<Value>(value: Value): Value {
  return translate ? translate(value) : value;
}
