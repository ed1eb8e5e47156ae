/** Safari reads the file only after its user has agreed to the download. */
const FILE_LIFETIME_MS = 300_000;

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
}
