import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import type { Decorator } from '@storybook/react-vite';
import { Component, type ReactNode } from 'react';
import { withChosenFiles, type ChosenFile } from './pictures.ts';
import { editsIn } from './values.ts';

interface GuardProps {
  /** The names of the controls that were changed. */
  edited: string[];
  children: ReactNode;
}

/** A control can be given any JSON. This says so in place of a crash, and tries again after the next edit. */
class EditGuard extends Component<GuardProps, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error): { error: Error } => ({ error });

  static getDerivedStateFromProps(
    { children }: GuardProps,
    { tried }: { tried?: ReactNode },
  ): { tried: ReactNode; error: undefined } | null {
    return children === tried ? null : { tried: children, error: undefined };
  }

  override render(): ReactNode {
    const { edited, children } = this.props;
    const { error } = this.state;
    if (!error) return children;
    if (edited.length === 0) throw error;
    return (
      <Notice variant="error">
        <span lang="en">
          The story cannot be drawn with this value of {edited.join(', ')}. Change it, or reset the controls.
          ({error.message})
        </span>
      </Notice>
    );
  }
}

/** Draws a story with what was typed and chosen in its controls. */
export const withEdits: Decorator = (Story, { args, unmappedArgs, initialArgs, loaded, playFunction }) => {
  const files: ChosenFile[] = loaded?.chosenFiles ?? [];
  const unreadable = files.filter(({ picture }) => !picture).map(({ path }) => path);
  const edits = editsIn(unmappedArgs, initialArgs);
  return (
    <>
      {unreadable.length > 0 && (
        <Notice variant="error">
          <span lang="en">
            This browser cannot draw the file chosen for {unreadable.join(', ')}. Choose a JPEG, PNG, WebP or
            SVG picture.
          </span>
        </Notice>
      )}
      <EditGuard edited={Object.keys(edits)}>
        {/* Some props only say how a component starts, so an edit starts it again, unless that would undo a play function. */}
        <Story key={playFunction ? '' : JSON.stringify(edits)} args={withChosenFiles(args, files)} />
      </EditGuard>
    </>
  );
};
