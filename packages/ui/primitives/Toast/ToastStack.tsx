import { useEffect, useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { cssTransition, toast, ToastContainer } from 'react-toastify/unstyled';
import { keyframes, styled } from 'styled-components';
import { duration, radius, space } from '../../tokens/tokens.ts';
import { Toast, type ToastMessage } from './Toast.tsx';

export interface ToastStackProps {
  waiting: ToastMessage[];
  onTaken: (message: ToastMessage) => void;
}

const LIFETIME_MS = 5000;
const SWIPE_PERCENT = 50;

const fade = cssTransition({ enter: 'toast-in', exit: 'toast-out', collapse: false });

const appear = keyframes`from { opacity: 0; }`;
const vanish = keyframes`to { opacity: 0; }`;
const runOut = keyframes`to { scale: 0 1; }`;

// react-toastify's own styles are global: they would meet those of an app that uses it too.
const Root = styled.div`
  display: contents;

  .Toastify__toast-container {
    position: fixed;
    z-index: 9999;
    inset: auto ${space[4]} ${space[4]} auto;
    display: flex;
    flex-direction: column;
    gap: ${space[2]};
    width: min(24rem, 100% - 2 * ${space[4]});
  }
  .Toastify__toast {
    position: relative;
    border-radius: ${radius.md};
    word-break: break-word;
    touch-action: none;
  }
  .toast-in {
    animation: ${appear} ${duration.fast};
  }
  .toast-out {
    animation: ${vanish} ${duration.fast} forwards;
  }
  /* The bar is not seen. A toast closes when its animation ends. */
  .Toastify__progress-bar--animated {
    animation: ${runOut} linear forwards;
  }
  @media print {
    display: none;
  }
`;

export function ToastStack({ waiting, onTaken }: ToastStackProps): ReactElement {
  const { t } = useTranslation('common');
  const containerId = useId();

  useEffect(() => {
    for (const message of waiting) {
      // One id a text: the same message twice shows once.
      toast(({ closeToast }) => <Toast {...message} onClose={() => closeToast()} />, {
        containerId,
        toastId: JSON.stringify(message),
      });
      onTaken(message);
    }
  }, [waiting, onTaken, containerId]);

  return (
    <Root>
      <ToastContainer
        containerId={containerId}
        aria-label={t('notifications')}
        position="bottom-right"
        autoClose={LIFETIME_MS}
        draggablePercent={SWIPE_PERCENT}
        transition={fade}
        closeButton={false}
        hideProgressBar
      />
    </Root>
  );
}
