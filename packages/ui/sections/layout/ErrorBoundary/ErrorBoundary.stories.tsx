import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement } from 'react';
import { ErrorBoundary, type ErrorBoundaryProps } from './ErrorBoundary.tsx';

// Puts the boundary in its failed state without throwing, which React would log as an error.
function AfterAnError(props: ErrorBoundaryProps): ReactElement {
  const boundary = useRef<ErrorBoundary>(null);
  useEffect(() => boundary.current?.setState(ErrorBoundary.getDerivedStateFromError()), []);
  return <ErrorBoundary ref={boundary} {...props} />;
}

const meta: Meta<typeof ErrorBoundary> = {
  component: ErrorBoundary,
  render: (args) => <AfterAnError {...args} />,
  parameters: { frame: 'page' },
};
export default meta;
type Story = StoryObj<typeof ErrorBoundary>;

export const Default: Story = {};
