import type { BrandChoices } from '@arbolitos/domain/brand/brand.ts';
import { brandFile } from '@arbolitos/domain/brand/brandFile.ts';
import { useSyncExternalStore } from 'react';
import { currentTrial, onTrial, setTrial, type Trial } from './trial.ts';

let saved = window.brand.choices;

const isSaved = (trial: Trial): boolean => brandFile({ ...trial, logo: saved.logo }) === brandFile(saved);

/** A trial that has become the brand is over. Otherwise it would hide the next edit of the file. */
function keep(trial: Trial | undefined): void {
  setTrial(trial && !isSaved(trial) ? trial : undefined);
}

/** The designer comes back to this window after putting the file in its place. */
async function readSavedBrand(): Promise<void> {
  const response = await fetch('./brand/brand.json', { cache: 'no-store' });
  const { choices }: { choices: BrandChoices } = await response.json();
  if (brandFile(choices) === brandFile(saved)) return;
  saved = choices;
  keep(currentTrial());
}

const refresh = (): void => void readSavedBrand().catch(() => undefined);
refresh();
window.addEventListener('focus', refresh);
onTrial(() => {
  const trial = currentTrial();
  if (trial && isSaved(trial)) setTrial(undefined);
});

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
  useSyncExternalStore(onTrial, () => saved);
  function change(part: Partial<Trial>): void {
    const { colors, fonts, cornerRadius } = currentTrial() ?? saved;
    keep({ colors, fonts, cornerRadius, ...part });
  }
  return { saved, trial, choices: { ...saved, ...trial }, change };
}
