import type { MAIN_COLORS } from '@arbolitos/domain/brand/brand.ts';

/** Palettes that pass, to start from. */
export const STARTING_POINTS: Record<string, Record<keyof typeof MAIN_COLORS, string>> = {
  Ocean: { forest: '#0F2F4F', leaf: '#14598F', lemon: '#FFB86B', paper: '#F5F8FB' },
  Clay: { forest: '#43231A', leaf: '#923A1C', lemon: '#F7C873', paper: '#FDF5EC' },
  Jacaranda: { forest: '#2E1F52', leaf: '#5B3FA8', lemon: '#FFC2DA', paper: '#FAF7FD' },
  Graphite: { forest: '#1C1F22', leaf: '#3F5563', lemon: '#CDF25E', paper: '#F7F7F5' },
};
