import type { Palette } from '@arbolitos/domain/brand/brand.ts';
import { contrastFaults, type ContrastFault } from '@arbolitos/domain/brand/contrastFaults.ts';
import { COLOR_PAIRS, passes } from '@arbolitos/domain/brand/pairs.ts';
import { paletteOf } from '@arbolitos/domain/brand/palette.ts';
import React, { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Colours } from './Colours.tsx';
import { Contrast } from './Contrast.tsx';
import { Corners } from './Corners.tsx';
import { downloadBrand } from './downloadBrand.ts';
import { Fonts } from './Fonts.tsx';
import { Sheet } from './styles.ts';
import { setTrial, type Trial } from './trial.ts';
import { useTrial } from './useTrial.ts';

const SETTLE_MS = 120;

/** The search for a near colour is too slow to run at each step of a drag. */
function useFaults(colors: Partial<Palette>): ContrastFault[] {
  const [faults, setFaults] = useState<ContrastFault[]>([]);
  useEffect(() => {
    const timer = setTimeout(() => setFaults(contrastFaults(colors)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [colors]);
  return faults;
}

export function BrandPanel(): ReactElement {
  const { saved, trial, choices, change } = useTrial();
  const { colors } = choices;
  const palette = useMemo(() => paletteOf(colors), [colors]);
  const isFailing = COLOR_PAIRS.some((pair) => !passes(pair, palette));
  const faults = useFaults(colors);
  const [discarded, setDiscarded] = useState<Trial>();
  const [download, setDownload] = useState<{ of?: Trial; outcome: string }>();

  function reset(): void {
    setDiscarded(trial);
    setTrial(undefined);
  }

  async function save(): Promise<void> {
    const outcome = await downloadBrand(choices, saved).then(
      (file) =>
        file.endsWith('.zip')
          ? `Unzip ${file}, and move its files into content/brand/, replacing brand.yml.`
          : `Move ${file} into content/brand/ under that name, replacing the one there.`,
      (error: Error) => error.message,
    );
    setDownload({ of: trial, outcome });
  }

  function status(): string {
    if (isFailing) return 'Some text would be hard to read. Mend the contrast before you download.';
    if (download && download.of === trial) return download.outcome;
    return trial
      ? 'Every story shows your trial, in this browser only.'
      : 'This is the saved brand. Change anything to see it on every story.';
  }

  return (
    <Sheet>
      <header>
        <p role="status" data-failing={isFailing}>
          {status()}
        </p>
        {!trial && discarded ? (
          <button onClick={() => setTrial(discarded)}>Undo reset</button>
        ) : (
          <button onClick={reset} disabled={!trial}>
            Reset
          </button>
        )}
        <button className="main" onClick={save} disabled={isFailing}>
          Download brand file
        </button>
      </header>
      <div className="columns">
        <Colours colors={colors} palette={palette} onChange={(next) => change({ colors: next })} />
        <Contrast
          palette={palette}
          faults={isFailing ? faults : []}
          onMend={({ name, near }) => change({ colors: { ...colors, [name]: near } })}
        />
        <div className="stack">
          <Fonts fonts={choices.fonts} saved={saved.fonts} onChange={(fonts) => change({ fonts })} />
          <Corners radius={choices.cornerRadius} onChange={(cornerRadius) => change({ cornerRadius })} />
        </div>
      </div>
    </Sheet>
  );
}
