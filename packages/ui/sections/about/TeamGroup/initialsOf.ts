/** The first letters of a name's first two words, passing over "de", "la" and the like. */
export function initialsOf(name: string): string {
  const words = name.normalize('NFC').match(/\p{L}\S*/gu) ?? [];
  const capitalised = words.filter((word) => !/^\p{Ll}/u.test(word));
  return (capitalised.length > 0 ? capitalised : words)
    .slice(0, 2)
    .map(([letter = '']) => letter.toUpperCase())
    .join('');
}
