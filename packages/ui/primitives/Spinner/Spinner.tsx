import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { keyframes, styled } from 'styled-components';
import { tone } from '../../tokens/surfaces.ts';
import { duration, space } from '../../tokens/tokens.ts';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';

export interface SpinnerProps {
  /** What is being waited for. "Cargando…" by default. */
  label?: string;
  /** For styling from outside. */
  className?: string;
}

const turn = keyframes`to { transform: rotate(1turn); }`;

const Ring = styled.span`
  display: inline-block;
  flex: none;
  width: ${space[6]};
  height: ${space[6]};
  border: 3px solid ${tone.line};
  border-top-color: ${tone.accent};
  border-radius: 50%;
  animation: ${turn} ${duration.slow} linear infinite;

  /* Without JavaScript nothing is on its way. */
  @media (scripting: none) {
    display: none;
  }
`;

/**
 * Shows that data is on its way. Give it a place that is already reserved, so that the page does not move.
 *
 * **Use something else** while a form is sent: the button's own "Enviando...".
 *
 * **Keyboard and screen readers:** a status that reads its label. It stands still under reduced motion.
 */
export function Spinner({ label, className }: SpinnerProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Ring role="status" className={className}>
      <VisuallyHidden>{label ?? t('loading')}</VisuallyHidden>
    </Ring>
  );
}
