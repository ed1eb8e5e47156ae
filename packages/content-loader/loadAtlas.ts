import type { Atlas } from '@arbolitos/domain/content/atlas.ts';

/** For the provider. The outlines are fetched only when a map needs them. */
export const loadAtlas = async (): Promise<Atlas> =>
  (await import('@arbolitos/content-loader/generated/atlas.ts')).atlas;
