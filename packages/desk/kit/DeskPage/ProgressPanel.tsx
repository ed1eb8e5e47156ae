import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { color, radius, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Actions, Help } from './parts.ts';

const Root = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  max-width: ${size.text};

  label {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  progress {
    width: 100%;
    accent-color: ${color.leaf};
  }
  /* Without a total, the browser's own look stays, which moves. */
  progress[value] {
    height: ${space[3]};
    overflow: hidden;
    border: 0;
    border-radius: ${radius.md};
    background: ${color.sage};
    appearance: none;

    &::-webkit-progress-bar {
      background: none;
    }
    &::-webkit-progress-value {
      background: ${color.leaf};
    }
    &::-moz-progress-bar {
      background: ${color.leaf};
    }
  }
`;

interface ProgressPanelProps {
  label: string;
  done: number;
  total?: number;
  help: string;
  cancelLabel: string;
  onCancel: () => void;
}

export function ProgressPanel({
  label,
  done,
  total,
  help,
  cancelLabel,
  onCancel,
}: ProgressPanelProps): ReactElement {
  const id = useId();
  return (
    <Root>
      <label htmlFor={id}>{label}</label>
      <progress id={id} max={total} value={total ? done : undefined} />
      <Help>{help}</Help>
      <Actions>
        <Button variant="outline" onClick={onCancel}>
          {cancelLabel}
        </Button>
      </Actions>
    </Root>
  );
}
