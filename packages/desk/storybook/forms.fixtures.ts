/** Opens the folds around it, for a story to show what they hold. */
export function unfolded<Found extends Element>(element: Found): Found {
  element.closest('details')?.setAttribute('open', '');
  return element;
}

/** By its name, since a story is played in every language. */
export function fieldNamed(root: HTMLElement, name: string): HTMLElement {
  const field = root.querySelector<HTMLElement>(`[name=${name}]`);
  if (!field) throw new Error(`There is no field named ${name}.`);
  return unfolded(field);
}
