import { X } from 'lucide-react';
import { useId, useRef, version, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { keyframes, styled, StyleSheetManager } from 'styled-components';
import { surface, tone } from '../../tokens/surfaces.ts';
import { color, duration, font, fontSize, shadow, size, space, translucent } from '../../tokens/tokens.ts';
import { IconButton } from '../IconButton/IconButton.tsx';

export interface DrawerProps {
  /** Shown at its top, and its name for screen readers. */
  title: string;
  /** The name of the button that opens it. */
  openLabel: string;
  /** The icon of that button. */
  icon: ReactNode;
  /** Its content. Following any link inside closes it. */
  children: ReactNode;
}

// styled-components warns about the popover attributes, which it does not know.
const forwardAll = (): boolean => true;

// Each React warns about the other's spelling.
const POPOVER_TARGET = version.startsWith('18.') ? 'popovertarget' : 'popoverTarget';

const slideIn = keyframes`from { translate: 100% 0; }`;

const Dialog = styled.dialog`
  ${surface('paper')}
  position: fixed;
  inset: 0 0 0 auto;
  width: min(23rem, 88vw);
  height: 100%;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  box-shadow: ${shadow.raised};
  overflow: auto;
  overscroll-behavior: contain;
  animation: ${slideIn} ${duration.base} ease-out;

  @supports not selector(:popover-open) {
    &:not([open]) {
      display: none;
    }
  }

  &::backdrop {
    background: ${translucent(color.night, 60)};
  }
`;

const Sheet = styled.div`
  min-height: 100%;
  padding: 0 ${space[5]} ${space[6]};
`;

const Top = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: ${size.header};
  margin-right: calc(-1 * ${space[3]});
  color: ${tone.heading};
  font: 600 ${fontSize.xl} ${font.display};
`;

/**
 * A panel that slides in from the right, with the button that opens it.
 *
 * **Use something else** where the content fits in the page: `Accordion`.
 *
 * **Keyboard and screen readers:** a modal dialog. Focus moves in and stays in; Escape closes it and focus returns to the button.
 */
export function Drawer({ title, openLabel, icon, children }: DrawerProps): ReactElement {
  const { t } = useTranslation('common');
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // Until scripts run, the browser opens and closes it as a popover; then it becomes a modal.
  const toggle = { [POPOVER_TARGET]: id };

  /* eslint-disable site/in-every-browser -- Firefox before 98 has no dialogs: there the attribute alone works it. */
  const open = (): void => {
    if (dialog.current?.showModal) dialog.current.showModal();
    else dialog.current?.setAttribute('open', '');
  };
  const close = (): void => {
    if (dialog.current?.open) dialog.current.close();
    else if (dialog.current?.hasAttribute('open')) dialog.current.removeAttribute('open');
    else dialog.current?.hidePopover();
  };
  /* eslint-enable site/in-every-browser */
  const instead = (action: () => void) => (event: MouseEvent) => {
    event.preventDefault();
    action();
  };
  const closeOnLinkOrBackdrop = ({ target }: MouseEvent): void => {
    if (target === dialog.current || (target instanceof Element && target.closest('a'))) close();
  };

  return (
    <StyleSheetManager shouldForwardProp={forwardAll}>
      <IconButton
        variant="quiet"
        label={openLabel}
        aria-haspopup="dialog"
        onClick={instead(open)}
        {...toggle}
      >
        {icon}
      </IconButton>
      <Dialog
        ref={dialog}
        id={id}
        aria-label={title}
        onClick={closeOnLinkOrBackdrop}
        {...{ popover: 'auto' }}
      >
        <Sheet>
          <Top>
            {title}
            <IconButton variant="quiet" label={t('close')} onClick={instead(close)} {...toggle}>
              <X />
            </IconButton>
          </Top>
          {children}
        </Sheet>
      </Dialog>
    </StyleSheetManager>
  );
}
