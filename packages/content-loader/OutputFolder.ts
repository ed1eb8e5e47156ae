import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from './ContentFolder.ts';

/** The generated modules, which a development server may be reading at any moment. */
export class OutputFolder {
  private readonly stale: Set<string>;

  constructor(private readonly root: string) {
    this.stale = new Set(listFiles(root));
  }

  has(file: string): boolean {
    return fs.existsSync(path.join(this.root, file));
  }

  /** Spares a file's last good version while its source has a fault. */
  keep(file: string): void {
    this.stale.delete(file);
  }

  /** Leaves an unchanged file alone, so that nothing is rebuilt, and never shows half of one. */
  write(file: string, contents: string | Buffer): void {
    this.keep(file);
    const target = path.join(this.root, file);
    if (this.has(file) && fs.readFileSync(target).equals(Buffer.from(contents))) return;
    const draft = path.join(this.root, `.draft-${process.pid}`);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(draft, contents);
    fs.renameSync(draft, target);
  }

  /** `except` is a subfolder that someone else writes. */
  removeStale(except?: string): void {
    for (const file of this.stale)
      if (file.split('/')[0] !== except) fs.rmSync(path.join(this.root, file), { force: true });
  }
}
