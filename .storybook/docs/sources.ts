const PREFIX = '../../packages/';

/** The text of every component file, by its path under packages/. Only docs pages and Foundations load this. */
export const sources: Record<string, string> = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>(
      [
        '../../packages/{ui/primitives,ui/sections,ui/screens,desk}/**/*.{ts,tsx}',
        '!**/*.{stories,test,fixtures}.*',
      ],
      {
        query: '?raw',
        import: 'default',
        eager: true,
      },
    ),
  ).map(([path, text]) => [path.slice(PREFIX.length), text]),
);

function importsOf(path: string): string[] {
  const imports = (sources[path] ?? '').matchAll(/(?:^import (?!type )[^;]*?from |import\()'([^']+)'/gm);
  return [...imports].map(([, target = '']) =>
    new URL(target.replace('@arbolitos', ''), `file:///${path}`).pathname.slice(1),
  );
}

/** The screens that render a component, directly or through others. */
export function screensUsing(component: string): string[] {
  // The last, because the desk comes first and a part of it may share a section's name.
  const file = Object.keys(sources).findLast((path) => path.endsWith(`/${component}.tsx`)) ?? '';
  return Object.keys(sources).flatMap((start) => {
    const screen = /\/(\w+Screen)\/\1\.tsx$/.exec(start)?.[1];
    if (!screen) return [];
    const reached = new Set([start]);
    for (const path of reached) importsOf(path).forEach((next) => reached.add(next));
    return reached.has(file) ? screen : [];
  });
}
