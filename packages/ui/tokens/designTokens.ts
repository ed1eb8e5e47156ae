import { channelsOf } from '@arbolitos/domain/brand/contrast.ts';
import { breakpoints, theme } from './theme.ts';

type Token = { $value: unknown; $description?: string };

function measure(css: string): { value: number; unit: string } {
  return { value: parseFloat(css), unit: css.replace(/^[-\d.]+/, '') || 'px' };
}

function srgb(channels: number[], alpha = 1): object {
  const hex = `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  return {
    colorSpace: 'srgb',
    components: channels.map((channel) => Number((channel / 255).toFixed(4))),
    alpha,
    hex,
  };
}

const colorToken = (hex: string): Token => ({
  $value: srgb(channelsOf(hex)),
});

/** The format has no fluid sizes, so one becomes its two ends. */
function dimensionToken(css: string): Token | Record<'min' | 'max', Token> {
  const [, min, max] = /^clamp\((.+?),.+, (.+)\)$/.exec(css) ?? [];
  if (!min || !max) return { $value: measure(css) };
  return {
    min: { $value: measure(min), $description: css },
    max: { $value: measure(max), $description: css },
  };
}

function shadowToken(css: string): Token {
  const layers = [...css.matchAll(/([^,]+?) rgb\((\d+ \d+ \d+) \/ (\d+)%\)/g)].map(
    ([, lengths = '', channels = '', percent]) => {
      const [offsetX, offsetY, blur, spread = measure('0')] = lengths.trim().split(' ').map(measure);
      return {
        color: srgb(channels.split(' ').map(Number), Number(percent) / 100),
        offsetX,
        offsetY,
        blur,
        spread,
      };
    },
  );
  return { $value: layers };
}

function group<Value>($type: string, values: Record<string, Value>, token: (value: Value) => object): object {
  return {
    $type,
    ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, token(value)])),
  };
}

/** The theme in the format of the W3C Design Tokens Community Group (2025.10), for design tools. */
export function designTokens(): Record<string, object> {
  return {
    color: group('color', theme.color, colorToken),
    font: group('fontFamily', theme.font, (stack) => ({ $value: stack.replaceAll("'", '').split(', ') })),
    fontSize: group('dimension', theme.fontSize, dimensionToken),
    space: group('dimension', theme.space, dimensionToken),
    size: group('dimension', theme.size, dimensionToken),
    radius: group('dimension', theme.radius, dimensionToken),
    shadow: group('shadow', theme.shadow, shadowToken),
    duration: group('duration', theme.duration, (css) => ({ $value: measure(css) })),
    breakpoint: group('dimension', breakpoints, (width) => dimensionToken(`${width}px`)),
  };
}
