import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const STORY = 'sections-label--default';

/** Stands in for a built Storybook with one story, for tests of what is done with the pictures. */
export function tinyStorybook(parent: string, css: string): string {
  const folder = mkdtempSync(join(parent, 'storybook-'));
  const entries = { [STORY]: { id: STORY, title: 'Sections/Label', type: 'story' } };
  writeFileSync(join(folder, 'index.json'), JSON.stringify({ entries }));
  writeFileSync(
    join(folder, 'iframe.html'),
    `<!doctype html>
    <style>${css}</style>
    <div id="storybook-root"><label>Nombre</label></div>
    <script>
      const listeners = {};
      const answers = { updateGlobals: 'globalsUpdated', setCurrentStory: 'storyFinished' };
      const on = (event, listener) => (listeners[event] = listener);
      const emit = (event) => listeners[answers[event]]({ status: 'success' });
      window.__STORYBOOK_ADDONS_CHANNEL__ = { on, once: on, off() {}, emit };
      window.__STORYBOOK_PREVIEW__ = { ready() {} };
    </script>`,
  );
  return folder;
}
