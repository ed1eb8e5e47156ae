import { CSV_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { useState } from 'react';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { FileLayout, ImportChoices, ImportKind, ImportReport } from '../../port/imports.ts';

export interface ChosenFile {
  name: string;
  contents: Blob;
  /** Missing with a backend that cannot tell. */
  layout?: FileLayout;
  choices: ImportChoices;
  /** Once the columns are settled. */
  report?: ImportReport;
}

interface ImportSteps {
  chosen?: ChosenFile;
  applied?: ImportReport;
  choose(file: File): Promise<void>;
  chooseWorksheet(worksheet: string): Promise<void>;
  /** Also leads back from the preview. */
  setChoices(choices: ImportChoices): void;
  preview(): Promise<void>;
  apply(): Promise<void>;
}

const shapeOf = ({ columns }: FileLayout): string =>
  JSON.stringify(columns.map(({ heading, meaning }) => [heading, meaning]));

/** The way from choosing a file to importing it. */
export function useChosenFile(kind: ImportKind): ImportSteps {
  const { imports } = useDesk().desk;
  const { tree: treePrice } = usePrices();
  const [chosen, setChosen] = useState<ChosenFile>();
  const [applied, setApplied] = useState<ImportReport>();

  async function open(name: string, contents: Blob, worksheet?: string): Promise<ChosenFile> {
    const layout = await imports.layout?.(kind, contents, worksheet);
    if (!layout) return { name, contents, choices: {}, report: await imports.preview(kind, contents) };
    // A file that comes back mended has the same columns, and staff have already said what they are.
    const isAlike = chosen?.layout && shapeOf(chosen.layout) === shapeOf(layout);
    const choices = isAlike ? chosen.choices : { columns: layout.columns.map(({ meaning }) => meaning) };
    return { name, contents, layout, choices: { ...choices, worksheet: layout.worksheets?.chosen } };
  }

  /** An answer about a file or choices that have been replaced meanwhile is dropped. */
  const settle = (next?: ChosenFile): void => setChosen((current) => (current === chosen ? next : current));

  return {
    chosen,
    applied,
    async choose(file) {
      setChosen(undefined);
      setApplied(undefined);
      // A copy, so that what is applied is what was shown, even if the file is saved again meanwhile.
      const contents = file.size > CSV_MAX_BYTES ? file : new Blob([await file.arrayBuffer()]);
      setChosen(await open(file.name, contents, chosen?.choices.worksheet));
    },
    async chooseWorksheet(worksheet) {
      if (chosen) settle(await open(chosen.name, chosen.contents, worksheet));
    },
    setChoices: (choices) => setChosen(chosen && { ...chosen, choices, report: undefined }),
    async preview() {
      if (chosen)
        settle({
          ...chosen,
          report: await imports.preview(kind, chosen.contents, { ...chosen.choices, treePrice }),
        });
    },
    async apply() {
      if (!chosen) return;
      setApplied(
        await imports.apply(kind, chosen.contents, {
          ...chosen.choices,
          treePrice,
          seen: chosen.report?.seen,
        }),
      );
      settle(undefined);
    },
  };
}
