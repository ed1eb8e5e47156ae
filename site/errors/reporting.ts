type Capture = (error: unknown) => void;

const INTERACTIONS = ['pointerdown', 'keydown'];

let capture: Promise<Capture | undefined> | undefined;

/** Sentry is heavy, so it loads at the first interaction or error. Errors wait on this promise, and none is lost. */
function loadSentry(): Promise<Capture | undefined> {
  // In this form, a build with no DSN does not even read Sentry's code.
  if (process.env.GATSBY_SENTRY_DSN) {
    const dsn = process.env.GATSBY_SENTRY_DSN;
    capture ??= import('./sentry.ts').then(
      ({ startSentry }) => {
        // Sentry listens for itself from here on.
        window.removeEventListener('error', reportUncaught);
        window.removeEventListener('unhandledrejection', reportUnhandled);
        return startSentry(dsn);
      },
      () => (capture = undefined),
    );
  }
  return capture ?? Promise.resolve(undefined);
}

export function reportError(error: unknown): void {
  void loadSentry().then((send) => send?.(error));
}

const reportUncaught = (event: ErrorEvent): void => reportError(event.error ?? event.message);
const reportUnhandled = (event: PromiseRejectionEvent): void => reportError(event.reason);

/** Does nothing without GATSBY_SENTRY_DSN. */
export function watchForErrors(): void {
  if (!process.env.GATSBY_SENTRY_DSN) return;
  window.addEventListener('error', reportUncaught);
  window.addEventListener('unhandledrejection', reportUnhandled);
  for (const type of INTERACTIONS) window.addEventListener(type, () => void loadSentry(), { once: true });
}
