/** Whether the focus is on or inside an element. `document.activeElement` stops at a scoped provider's edge. */
export function holdsFocus(element: Element | null): boolean {
  const root = element?.getRootNode() as Partial<DocumentOrShadowRoot> | undefined;
  return element?.contains(root?.activeElement ?? null) ?? false;
}
