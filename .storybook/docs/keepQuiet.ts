type View = Window & typeof globalThis;

const FOCUSABLE = ':is(a[href], button, input, select, textarea, summary, iframe, [tabindex]):not(:disabled)';
const MARK = 'data-focused';

/**
 * A page has one focus, and it scrolls to whichever frame takes it. So until the reader enters this frame,
 * its story gets a pretended focus: the same events and `activeElement`, and no scrolling.
 */
export function keepQuiet(view: View): void {
  const { document, Document, Element, FocusEvent, HTMLDialogElement, HTMLElement, HTMLInputElement } = view;
  const pretended = (): Element | null => document.querySelector(`[${MARK}]`);

  function moveFocus(to: Element | null): void {
    const from = pretended();
    if (from === to) return;
    from?.removeAttribute(MARK);
    from?.dispatchEvent(new FocusEvent('blur', { relatedTarget: to }));
    from?.dispatchEvent(new FocusEvent('focusout', { relatedTarget: to, bubbles: true }));
    to?.setAttribute(MARK, '');
    // A play function may check at once for what the focus reveals.
    showPretendedFocus(document);
    to?.dispatchEvent(new FocusEvent('focus', { relatedTarget: from }));
    to?.dispatchEvent(new FocusEvent('focusin', { relatedTarget: from, bubbles: true }));
  }

  function whileUnused<Owner extends object>(
    owner: Owner,
    method: keyof Owner & string,
    instead: (self: Owner, real: () => void) => unknown,
  ): void {
    const real = owner[method] as (...values: unknown[]) => void;
    Object.defineProperty(owner, method, {
      configurable: true,
      writable: true,
      value(this: Owner, ...values: unknown[]) {
        const callReal = (): void => real.apply(this, values);
        return document.hasFocus() ? callReal() : void instead(this, callReal);
      },
    });
  }

  whileUnused(HTMLElement.prototype, 'focus', (element) => element.matches(FOCUSABLE) && moveFocus(element));
  whileUnused(HTMLElement.prototype, 'blur', (element) => element === pretended() && moveFocus(null));
  whileUnused(HTMLInputElement.prototype, 'select', () => undefined);
  whileUnused(Element.prototype, 'scrollIntoView', () => undefined);
  whileUnused(HTMLDialogElement.prototype, 'showModal', (dialog, showModal) => {
    // An inert dialog has nothing for the browser to focus.
    dialog.inert = true;
    showModal();
    dialog.inert = false;
    moveFocus(dialog.querySelector(FOCUSABLE));
  });
  Object.defineProperty(document, 'activeElement', {
    get: () => pretended() ?? Reflect.get(Document.prototype, 'activeElement', document),
  });
  view.addEventListener('focus', ({ isTrusted }) => isTrusted && pretended()?.removeAttribute(MARK));
}

/** Lets the styles for focus apply to the pretended focus too. It reaches only the styles that are there by now. */
export function showPretendedFocus(document: Document): void {
  const widen = (rules: CSSRuleList): void => {
    for (const rule of rules as Iterable<Partial<CSSStyleRule>>) {
      if (rule.selectorText?.includes(':focus') && !rule.selectorText.includes(MARK))
        rule.selectorText = rule.selectorText.replace(/:focus(-visible|(-within))?/g, (state, _, within) =>
          within ? `:is(${state}, :has([${MARK}]))` : `:is(${state}, [${MARK}])`,
        );
      if (rule.cssRules) widen(rule.cssRules);
    }
  };
  for (const sheet of document.styleSheets) if (!sheet.href) widen(sheet.cssRules);
}
