import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { color, size } from '@arbolitos/ui/tokens/tokens.ts';
import { Upload } from 'lucide-react';
import { useEffect, useState, type ChangeEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Chooser } from '../../kit/DeskAction/FileAction.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';

const Root = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  border: 2px dashed ${color.stone};
  box-shadow: none;

  p {
    max-width: ${size.text};
  }
`;

interface DropZoneProps {
  label: string;
  hint: string;
  isMain: boolean;
  onFiles: (files: File[]) => void;
  /** Other buttons. */
  children?: ReactNode;
}

/** Takes files dropped anywhere on the page: one that missed would open in its place, and lose staff's answers. */
export function DropZone({ label, hint, isMain, onFiles, children }: DropZoneProps): ReactElement {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const events = ['dragover', 'dragleave', 'drop'] as const;
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(event.type === 'dragover');
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    for (const name of events) window.addEventListener(name, follow);
    return () => events.forEach((name) => window.removeEventListener(name, follow));
  }, [onFiles]);

  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    onFiles([...(target.files ?? [])]);
    target.value = '';
  };
  return (
    <Root $surface={isOver ? 'sage' : 'white'}>
      <Actions>
        <Chooser $look={{ variant: isMain ? 'primary' : 'outline' }}>
          <Upload />
          {label}
          <input type="file" multiple accept=".xml,.pdf,.zip" onChange={choose} />
        </Chooser>
        {children}
      </Actions>
      <Help>{hint}</Help>
    </Root>
  );
}
