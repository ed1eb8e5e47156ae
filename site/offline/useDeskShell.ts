import type { DeskShell } from '@arbolitos/desk/offline/useShell.ts';
import { otherLanguage, type Language } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { useCallback, useEffect, useState } from 'react';
import { messageSW } from 'workbox-window';
import { WORKER_PATH } from './paths.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

type Stored = Pick<DeskShell, 'isReady' | 'isPreparing' | 'update'>;

async function takeOver(active: ServiceWorker, waiting: ServiceWorker): Promise<boolean> {
  if ((await messageSW(active, { type: 'count-tabs' })) > 1) return false;
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  await messageSW(waiting, { type: 'take-over' });
  return true;
}

function stateOf({ active, waiting, installing }: ServiceWorkerRegistration): Stored {
  return {
    isReady: !!active,
    isPreparing: !active && !!(installing ?? waiting),
    update: active && waiting ? () => takeOver(active, waiting) : undefined,
  };
}

function useInstallOffer(): DeskShell['install'] {
  const [offer, setOffer] = useState<InstallOffer>();
  useEffect(() => {
    const keep = (event: Event): void => setOffer(event as InstallOffer);
    window.addEventListener('beforeinstallprompt', keep);
    return () => window.removeEventListener('beforeinstallprompt', keep);
  }, []);
  // An offer can be used only once.
  return offer && (() => offer.prompt().then(() => setOffer(undefined)));
}

/** Each language's desk has its own, since no one scope holds both addresses and nothing else. */
async function registrationOf(language: Language): Promise<ServiceWorkerRegistration> {
  const scope = pathOf('admin', language);
  // Registering again would wait behind the browser's own check for a new version, on a network that may hang.
  const known = await navigator.serviceWorker.getRegistration(scope);
  return known ?? navigator.serviceWorker.register(WORKER_PATH, { scope });
}

export function useDeskShell(language: Language): DeskShell {
  const [stored, setStored] = useState<Stored>({ isReady: false, isPreparing: true });

  const prepare = useCallback(() => {
    async function follow(): Promise<void> {
      // Only a build has a worker, and only a secure address may use one.
      if (process.env.NODE_ENV !== 'production' || !navigator.serviceWorker)
        return setStored({ isReady: false });
      const registration = await registrationOf(language);
      const show = (): void => {
        for (const worker of [registration.installing, registration.waiting])
          if (worker) worker.onstatechange = show;
        setStored(stateOf(registration));
      };
      registration.onupdatefound = show;
      show();
      // So that the toggle works with no signal too. By now the browser's cache has nearly all its files.
      navigator.serviceWorker.ready
        .then(() => registrationOf(otherLanguage(language)))
        .catch(() => undefined);
    }
    setStored((before) => ({ ...before, isPreparing: !before.isReady }));
    follow().catch(() => setStored({ isReady: false }));
  }, [language]);

  return { ...stored, prepare, install: useInstallOffer() };
}
