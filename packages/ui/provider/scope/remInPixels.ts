/** The part of a parsed rule or declaration that we touch. */
type StylisPlugin = (element: { type: string; value: string }) => undefined;

// Addresses, strings and names are matched only to be passed over.
const REM = /url\([^)]*\)|"[^"]*"|'[^']*'|[a-z_][\w-]*|(\d*\.?\d+)rem\b/gi;

/** Even in a shadow tree, `rem` follows the page's root, which many sites shrink to 10 px. */
export function remInPixels(pixels: number): StylisPlugin {
  const plugin: StylisPlugin = (element) => {
    // In a media query, `rem` is already the browser's own size.
    if (element.type !== 'decl' && element.type !== '@container') return;
    element.value = element.value.replace(REM, (text, size?: string) =>
      size ? `${Number(size) * pixels}px` : text,
    );
  };
  // styled-components tells plugins apart by name, which a minifier drops.
  return Object.defineProperty(plugin, 'name', { value: `rem${pixels}` });
}
