import { Component, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { fontSize, space } from '../../../tokens/tokens.ts';

export interface ErrorBoundaryProps {
  /** Called with what was thrown, to report it. */
  onError?: (error: unknown) => void;
  /** The app. */
  children: ReactNode;
}

const Page = styled.main`
  display: grid;
  place-content: center;
  justify-items: center;
  gap: ${space[5]};
  min-height: 80vh;
  padding: ${space.gutter};
  text-align: center;

  h1 {
    font-size: ${fontSize.title};
  }
`;

function Apology(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Page>
      <div role="alert">
        <h1>{t('error.unexpected')}</h1>
      </div>
      <Button onClick={() => window.location.reload()}>{t('error.reload')}</Button>
    </Page>
  );
}

/**
 * Replaces the whole app with an apology when rendering throws, instead of a blank page.
 *
 * **Use something else** for failures that are expected, such as a failed load: `Notice` or `Toast`.
 *
 * **Keyboard and screen readers:** the message is an alert, followed by a button that reloads.
 */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { hasFailed: boolean }> {
  state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  componentDidCatch(error: unknown): void {
    this.props.onError?.(error);
  }

  render(): ReactNode {
    return this.state.hasFailed ? <Apology /> : this.props.children;
  }
}
