import type { MouseEvent, SyntheticEvent } from 'react';

const LEAVING_EVENTS = `Click AuxClick DoubleClick ContextMenu MouseDown MouseUp MouseMove MouseOver MouseOut Wheel
  PointerDown PointerUp PointerMove PointerOver PointerOut PointerCancel TouchStart TouchMove TouchEnd TouchCancel
  DragStart DragEnter DragOver DragLeave DragEnd Drop KeyDown KeyUp Focus Blur Input Copy Cut Paste Change Submit`;

// Not `stopPropagation()`, which would also hide the event from the page's own listeners.
function endInReact(event: SyntheticEvent): void {
  event.isPropagationStopped = () => true;
}

/**
 * React hears an event in the shadow tree, and again when it has left it. These handlers end the first
 * round at the edge, so that the app's handlers run once, and its forms hear nothing of ours.
 */
export const edgeHandlers = Object.fromEntries(
  LEAVING_EVENTS.split(/\s+/).map((name) => [`on${name}`, endInReact]),
);

/** Follows a link to a place inside the shadow tree, where the browser does not look. */
export function followFragment(event: MouseEvent, scope: ShadowRoot): void {
  endInReact(event);
  const href = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
  const place = href && href.startsWith('#') && scope.getElementById(href.slice(1));
  if (!place || event.defaultPrevented) return;
  event.preventDefault();
  if (!place.matches('[tabindex], a, button, input, select, textarea')) place.tabIndex = -1;
  place.scrollIntoView();
  place.focus({ preventScroll: true });
}
