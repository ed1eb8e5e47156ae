import { DEFAULT_COLORS } from '@arbolitos/domain/brand/brand.ts';
import { channelsOf } from '@arbolitos/domain/brand/contrast.ts';

const COLORS = Object.values(DEFAULT_COLORS).flatMap((hex) => [
  `(?:#|%23)${hex.slice(1)}`,
  `\\(${channelsOf(hex).join(',? ?')}\\b`,
]);

/** What would show that the sample organisation was here. */
export const SAMPLE = {
  name: /\b(?:Arbolitos|A ?R ?B ?O ?L ?I ?T ?O ?S)\b/g,
  colors: new RegExp(COLORS.join('|'), 'gi'),
  fonts: /Fraunces|Nunito/gi,
  prices: /\$\s?(?:35|65|350)(?:\.00)?(?![\d,.]?\d)|\b(?:35|65|350) (?:pesos|MXN)/g,
};

/** Each match, with the text around it. */
export const tracesIn = (text: string, patterns = Object.values(SAMPLE)): string[] =>
  patterns.flatMap((pattern) =>
    [...text.matchAll(pattern)].map(({ index }) => text.slice(Math.max(0, index - 40), index + 40)),
  );
