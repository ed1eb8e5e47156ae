import { CORNER_RADIUS, type BrandChoices, type BrandTokens } from './brand.ts';
import { channelsOf } from './contrast.ts';
import { paletteOf } from './palette.ts';

/** The name in CSS of a font and of its stand-in. A brand's own file is named after its role. */
export function familiesOf(font: string, role: 'display' | 'text'): { own: string; fallback: string } {
  if (font === 'Fraunces') return { own: 'Fraunces SemiBold', fallback: 'Fraunces Fallback' };
  if (font === 'Nunito Sans') return { own: 'Nunito Sans Variable', fallback: 'Nunito Sans Fallback' };
  const own = role === 'display' ? 'Brand Display' : 'Brand Text';
  return { own, fallback: `${own} Fallback` };
}

function stackOf(font: string, role: 'display' | 'text'): string {
  const { own, fallback } = familiesOf(font, role);
  return `'${own}', '${fallback}', ${font === 'Fraunces' ? 'Georgia, serif' : 'system-ui, sans-serif'}`;
}

/** Below this, round buttons would look out of place among the cards. */
const LEAST_RADIUS_FOR_PILLS = 10;

function radiiOf(cornerRadius: number): BrandTokens['radius'] {
  const scaled = (rems: number): string =>
    `${Number(((rems * cornerRadius) / CORNER_RADIUS.default).toFixed(3))}rem`;
  return {
    sm: scaled(0.5),
    md: scaled(0.875),
    lg: scaled(1.5),
    xl: scaled(3.5),
    pill: cornerRadius >= LEAST_RADIUS_FOR_PILLS ? '999px' : scaled(1.25),
  };
}

export function brandTokens({ colors, fonts, cornerRadius }: BrandChoices): BrandTokens {
  const color = paletteOf(colors);
  const shade = (percent: number): string => `rgb(${channelsOf(color.forest).join(' ')} / ${percent}%)`;
  return {
    color,
    font: { display: stackOf(fonts.display, 'display'), text: stackOf(fonts.text, 'text') },
    radius: radiiOf(cornerRadius),
    shadow: {
      card: `0 1px 2px ${shade(6)}, 0 8px 24px -12px ${shade(18)}`,
      raised: `0 2px 4px ${shade(8)}, 0 20px 44px -16px ${shade(32)}`,
    },
  };
}
