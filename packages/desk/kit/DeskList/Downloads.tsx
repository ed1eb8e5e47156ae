import { holdsFocus } from '@arbolitos/ui/holdsFocus.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import type { ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Refusal } from '../DeskAction/DeskAction.tsx';
import { Actions } from '../DeskPage/parts.ts';
import { useDeskMutation } from '../useDeskMutation.ts';
import type { ExportWatch, Progress } from './exportFile.ts';
import { ExportProgress } from './ExportProgress.tsx';

export interface OfferedFile extends Pick<ButtonLook, 'variant'> {
  label: string;
  save: (watch: ExportWatch) => Promise<void>;
}

interface DownloadsProps {
  files: OfferedFile[];
  /** False while there is nothing to export. An export that has begun goes on. */
  isOffered?: boolean;
  /** Other buttons of the same row. */
  children?: ReactNode;
}

/** A button for each file, and the progress or failure of the one that is being made. */
export function Downloads({ files, isOffered = true, children }: DownloadsProps): ReactElement | null {
  const { isPending, problem, start } = useDeskMutation();
  const [progress, setProgress] = useState<Progress>({ rows: 0 });
  const running = useRef<AbortController>();
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => () => running.current?.abort(), []);

  const run = async (save: OfferedFile['save'], button: HTMLElement): Promise<void> => {
    running.current = new AbortController();
    setProgress({ rows: 0 });
    try {
      await save({ onProgress: setProgress, signal: running.current.signal });
    } finally {
      if (holdsFocus(status.current)) button.focus();
    }
  };

  if (!isOffered && !isPending && !problem) return null;
  return (
    <>
      <Actions>
        {files.map(({ label, variant = 'quiet', save }) => (
          <Button
            key={label}
            variant={variant}
            aria-disabled={isPending}
            onClick={({ currentTarget }) => void start(() => run(save, currentTarget))}
          >
            <Download />
            {label}
          </Button>
        ))}
        {children}
        {problem && <Refusal>{problem}</Refusal>}
      </Actions>
      {isPending && (
        <div ref={status}>
          <ExportProgress {...progress} onCancel={() => running.current?.abort()} />
        </div>
      )}
    </>
  );
}
