import type { Language } from './language.ts';
import { pathOf } from './routes.ts';

/** Of a consent to the organisation's updates. `asked`: the box was ticked, and nobody has confirmed it yet. */
export const CONSENT_STATES = ['asked', 'confirmed', 'withdrawn'] as const;
export type ConsentState = (typeof CONSENT_STATES)[number];

export function consentPath(language: Language, consentToken: string): string {
  return `${pathOf('updates', language)}#t=${consentToken}`;
}
