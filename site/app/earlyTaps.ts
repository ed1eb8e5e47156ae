// On a slow network people tap before the scripts arrive. The head's script keeps those taps, and makes them
// again once React has taken the page over.
import { afterNextFrame } from './afterNextFrame.ts';

export const READY = 'arbolitos:ready';

type Field = HTMLInputElement | HTMLSelectElement;

interface Tap {
  control: Field | HTMLButtonElement;
  repeat: () => void;
  dimming?: Animation;
}

/** The browser itself opens the drawer, where it knows popovers. */
const worksAlone = (button: HTMLButtonElement): boolean => !!Reflect.get(button, 'popoverTargetElement');

/** Tapped twice with no answer, one of these was tapped again. A stepper's button was meant twice. */
const COUNTS_ONCE = '[type=submit],[aria-expanded],[aria-pressed],[aria-haspopup]';

const nameOf = (button: Element): string | null => button.getAttribute('aria-label') ?? button.textContent;

/** An earlier tap may have drawn the button anew. */
function onScreen(button: HTMLButtonElement): HTMLButtonElement | undefined {
  if (button.isConnected) return button;
  return [...document.querySelectorAll('button')].find((other) => nameOf(other) === nameOf(button));
}

function remember(field: Field): (() => void) | undefined {
  if (field instanceof HTMLSelectElement) {
    const { value } = field;
    return () => {
      field.value = value;
      field.dispatchEvent(new Event('change', { bubbles: true }));
    };
  }
  // `useEarlyInput` takes what was typed.
  if (field.type !== 'radio' && field.type !== 'checkbox') return undefined;
  const { checked } = field;
  return () => {
    field.checked = !checked;
    field.click();
  };
}

export function keepEarlyTaps(onWait?: () => void): void {
  let taps: Tap[] = [];
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  const onClick = (event: Event): void => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button || worksAlone(button)) return;
    event.preventDefault();
    event.stopPropagation();
    if (taps.at(-1)?.control === button && button.matches(COUNTS_ONCE)) return;
    const dimming = button.animate({ opacity: 0.6 }, { fill: 'forwards' });
    const repeat = (): void => {
      dimming.cancel();
      onScreen(button)?.click();
    };
    taps.push({ control: button, repeat, dimming });
    onWait?.();
  };
  // Whoever goes on filling in a form has not finished it, and the scripts may arrive in the middle of a word.
  const onInput = ({ target }: Event): void => {
    const { form } = target as Field;
    const sendsIt = ({ control }: Tap): boolean =>
      !!form && control.form === form && control.type === 'submit';
    taps.filter(sendsIt).forEach(({ dimming }) => dimming?.cancel());
    taps = taps.filter((tap) => !sendsIt(tap));
  };
  const onChange = ({ target }: Event): void => {
    const repeat = remember(target as Field);
    if (repeat) taps.push({ control: target as Field, repeat });
  };
  // One for each frame, so that each meets the page as the one before left it.
  const repeatNext = (): void => {
    const tap = taps.shift();
    if (!tap) return;
    afterNextFrame(() => {
      tap.repeat();
      repeatNext();
    });
  };

  addEventListener('click', onClick, options);
  addEventListener('input', onInput, options);
  addEventListener('change', onChange, options);
  addEventListener(READY, () => (listening.abort(), repeatNext()), options);
}
