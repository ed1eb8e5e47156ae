import { appendFileSync, cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';

/** A copy of the built Storybook inside `parent`, with some markup at the end of its preview. */
export function alteredStorybook(parent: string, html = ''): string {
  const copy = mkdtempSync(join(parent, 'storybook-'));
  cpSync(process.env.TEST_STORYBOOK_DIR!, copy, {
    recursive: true,
    filter: (path) => !/[\\/](content|sb-\w+)$/.test(path),
  });
  appendFileSync(join(copy, 'iframe.html'), html);
  return copy;
}
