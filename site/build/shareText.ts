const LONGEST = 200;

/** One line that a link's preview can show, cut at a word. */
export function shareText(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const letters = [...line];
  if (letters.length <= LONGEST) return line;
  const start = letters.slice(0, LONGEST).join('');
  return `${start.replace(/[\s,;:.]*\s\S*$/, '')}…`;
}
