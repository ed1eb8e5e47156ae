const DOWNLOAD_START_MS = 60_000;

export const megabytes = (bytes: number): number => bytes / 1024 / 1024;

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

export function saveCsv(name: string, csv: string): void {
  saveFile(`${name}.csv`, new Blob([csv], { type: 'text/csv;charset=utf-8' }));
}
