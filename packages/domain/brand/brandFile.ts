import { COLOR_NAMES, CORNER_RADIUS, DEFAULT_COLORS, MAIN_COLORS, type BrandChoices } from './brand.ts';

const line = (name: string, value: string | boolean | undefined): string[] =>
  value === undefined
    ? []
    : [`  ${name}: ${typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : value}`];

/** The text of `content/brand/brand.yml`, with the notes that explain it. */
export function brandFile({ colors, fonts, cornerRadius, logo = {} }: BrandChoices): string {
  const main = Object.keys(MAIN_COLORS) as (keyof typeof MAIN_COLORS)[];
  const lesser = COLOR_NAMES.filter((name) => !(name in MAIN_COLORS)).flatMap((name) =>
    line(name, colors[name]),
  );
  const logoLines = Object.entries(logo).flatMap(([name, value]) => line(name, value));
  return [
    '# How the organisation looks, on the site, the desk, e-mails, tags and certificates.',
    '# docs/brand.md explains each line.',
    '',
    'colors:',
    ...main.flatMap((name) => [
      `  # ${MAIN_COLORS[name]}`,
      ...line(name, colors[name] ?? DEFAULT_COLORS[name]),
    ]),
    '  # The other colours follow these four, unless they are written here too.',
    ...lesser,
    '',
    '# Each is Fraunces (headings only), Nunito Sans, or the name of a font file in this folder.',
    'fonts:',
    ...line('display', fonts.display),
    ...line('text', fonts.text),
    ...line('textBold', fonts.textBold),
    '',
    `# In pixels, from 0 (square) to ${CORNER_RADIUS.max}.`,
    `cornerRadius: ${cornerRadius}`,
    ...(logoLines.length > 0 ? ['', 'logo:', ...logoLines] : []),
    '',
  ].join('\n');
}
