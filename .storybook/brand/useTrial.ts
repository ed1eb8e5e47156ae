import type { BrandChoices } from '@arbolitos/domain/brand/brand.ts';
import { brandFile } from '@arbolitos/domain/brand/brandFile.ts';
import { useSyncExternalStore } from 'react';
import { currentTrial, onTrial, setTrial, trialIsRead, type Trial } from './trial.ts';

let saved = window.brand.choices;
const listeners = new Set<() => void>();

const isSaved = (trial: Trial): boolean => brandFile({ ...trial, logo: saved.logo }) === brandFile(saved);

function onSaved(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The designer comes back to this window after putting the file in its place. */
async function readSavedBrand(): Promise<void> {
  const response = await fetch('./brand/brand.json', { cache: 'no-store' });
  const { choices }: { choices: BrandChoices } = await response.json();
  if (brandFile(choices) !== brandFile(saved)) saved = choices;
  listeners.forEach((listener) => listener());
  await trialIsRead;
  const trial = currentTrial();
  // A trial that has become the brand is over. Otherwise it would hide the next edit of the file.
  if (trial && isSaved(trial)) setTrial(undefined);
}

const refresh = (): void => void readSavedBrand().catch(() => undefined);
refresh();
window.addEventListener('focus', refresh);

export interface TrialState {
  /** What `content/brand/brand.yml` says. */
  saved: BrandChoices;
  trial?: Trial;
  /** The brand that the stories show. */
  choices: BrandChoices;
  change: (part: Partial<Trial>) => void;
}

export function useTrial(): TrialState {
  const trial = useSyncExternalStore(onTrial, currentTrial);
  useSyncExternalStore(onSaved, () => saved);
  function change(part: Partial<Trial>): void {
    const { colors, fonts, cornerRadius } = currentTrial() ?? saved;
    const next = { colors, fonts, cornerRadius, ...part };
    setTrial(isSaved(next) ? undefined : next);
  }
  return { saved, trial, choices: { ...saved, ...trial }, change };
}
