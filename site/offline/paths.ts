import type { Language } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';

/** Not `.js`: those files are cached for good, and this one keeps its name from version to version. */
export const WORKER_PATH = '/desk-worker.mjs';

export const deskManifestPath = (language: Language): string => `${pathOf('admin', language)}.webmanifest`;
