import { useRef, useState } from 'react';
import { DeskError } from '../../port/errors.ts';
import { readFiles, type DroppedFile } from './rules/readFiles.ts';

interface DroppedFiles {
  files: DroppedFile[];
  isReading: boolean;
  /** Why the last files were not taken. The earlier ones stay. */
  problem?: 'tooMany' | 'failed';
  add(chosen: File[]): void;
}

export function useDroppedFiles(): DroppedFiles {
  const [files, setFiles] = useState<DroppedFile[]>([]);
  const [readings, setReadings] = useState(0);
  const [problem, setProblem] = useState<DroppedFiles['problem']>();
  // Files that come while others are being read wait their turn.
  const last = useRef(Promise.resolve(files));

  const add = (chosen: File[]): void => {
    setProblem(undefined);
    setReadings((count) => count + 1);
    last.current = last.current.then(async (held) => {
      const all = await readFiles(chosen, held).catch((error: unknown) => {
        setProblem(error instanceof DeskError ? 'tooMany' : 'failed');
        return held;
      });
      setFiles(all);
      setReadings((count) => count - 1);
      return all;
    });
  };
  return { files, isReading: readings > 0, problem, add };
}
