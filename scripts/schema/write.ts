import { writeFileSync } from 'node:fs';
import { schemaFiles } from './schemaFiles.ts';

void schemaFiles().then((files) => {
  for (const [path, text] of Object.entries(files)) {
    writeFileSync(path, text);
    console.log(`Wrote ${path}`);
  }
});
