import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { browserDevice, type DeskDevice } from '../../offline/device.ts';
import { usePhotoQueue } from '../../offline/usePhotoQueue.ts';
import type { Desk } from '../../port/api.ts';
import { deskErrorCodeOf, type DeskErrorCode } from '../../port/errors.ts';
import { deskPath, placeOf } from '../routes/places.ts';
import { DeskContext, type DeskProject, type DeskTools } from './DeskContext.ts';

export type AccessLoss = Extract<DeskErrorCode, 'session_expired' | 'not_staff'>;

export interface DeskSetup {
  /** The backend. */
  desk: Desk;
  /** The address's query string, which names the view and the open record. */
  query: string;
  /** Where trees can be planted. */
  projects: DeskProject[];
  /** The public site's origin, for the links on tags. */
  siteUrl: string;
  /** Where unsent photos and unsaved articles wait. The browser's storage by default. */
  device?: DeskDevice;
}

export interface DeskProviderProps extends DeskSetup {
  /** Counts sign-ins, from 0 while nobody has. After each, data is read and waiting photos are sent. */
  login: number;
  /** Called when the backend no longer accepts the login. Keep it stable. */
  onAccessLost: (reason: AccessLoss) => void;
  /** The desk's sections. */
  children: ReactNode;
}

/**
 * Gives the desk's sections their backend, their place in the address and the queue of unsent photos.
 *
 * **Use something else** for the whole desk, with sign-in and menu: `DeskScreen`.
 *
 * **Keyboard and screen readers:** adds nothing.
 */
export function DeskProvider({
  desk,
  query,
  projects,
  siteUrl,
  device = browserDevice,
  login,
  onAccessLost,
  children,
}: DeskProviderProps): ReactElement {
  const language = useLanguage();
  const [changes, setChanges] = useState(0);
  const [searches] = useState(() => new Map<string, string>());
  const refresh = useCallback(() => setChanges((count) => count + 1), []);
  const failureOf = useCallback(
    (error: unknown) => {
      const code = deskErrorCodeOf(error);
      if (code === 'session_expired' || code === 'not_staff') onAccessLost(code);
      return code;
    },
    [onAccessLost],
  );
  const photos = usePhotoQueue({
    trees: desk.trees,
    store: device.photos,
    login,
    failureOf,
    onSent: refresh,
  });

  const tools: DeskTools = {
    desk,
    place: placeOf(query),
    projects,
    siteUrl,
    drafts: device.drafts,
    photos,
    searches,
    version: changes + login,
    refresh,
    failureOf,
    href: (view, params) => deskPath(language, view, params),
    projectName: (slug) => projects.find((project) => project.slug === slug)?.name ?? slug,
  };
  return <DeskContext.Provider value={tools}>{children}</DeskContext.Provider>;
}
