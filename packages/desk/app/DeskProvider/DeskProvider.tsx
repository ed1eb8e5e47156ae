import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { useOrigin } from '@arbolitos/ui/hooks/useOrigin.ts';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { browserDevice, type DeskDevice } from '../../offline/device.ts';
import { OutboxProvider } from '../../offline/OutboxProvider.tsx';
import type { Desk, StaffMember } from '../../port/api.ts';
import { deskErrorCodeOf, type DeskErrorCode } from '../../port/errors.ts';
import { AddressContext } from '../routes/useRoute.ts';
import { DeskContext, useDesk, type DeskProject, type DeskTools } from './DeskContext.ts';
import { createQueries, refresh } from './queries.ts';

const VISIT_MONTHS = [6, 12, 24, 36];

export type AccessLoss = Extract<DeskErrorCode, 'session_expired' | 'not_staff'>;

export interface DeskSetup {
  /** The backend. */
  desk: Desk;
  /** The address's query string, which names the view and the open record. */
  query: string;
  /** Where trees can be planted. */
  projects: DeskProject[];
  /** The public site's origin, for the links on tags. The provider's `siteUrl` by default. */
  siteUrl?: string;
  /** Where unsent work and unsaved articles wait. The browser's storage by default. */
  device?: DeskDevice;
  /** When a planting is due to be visited, in months after it. 6, 12, 24 and 36 by default. */
  visitMonths?: number[];
  /** The pictures that a forest can choose. Without them, staff can only upload one. */
  forestPictures?: ForestPicture[];
  /** The organisation's legal name, which heads a month's statement. `DeskScreen` takes it from `organization`. */
  legalName?: string;
}

export interface DeskProviderProps extends DeskSetup {
  /** Counts sign-ins, from 0 while nobody has. After each, data is read and waiting work is sent. */
  login: number;
  /** Who is signed in. */
  member?: StaffMember | null;
  /** Called when the backend no longer accepts the login. Keep it stable. */
  onAccessLost: (reason: AccessLoss) => void;
  /** Called when the member's role does not allow a call, since the role may have changed. */
  onForbidden?: () => void;
  /** The desk's sections. */
  children: ReactNode;
}

/** It stands before the views, so that one that opens with the sign-in is not read twice. */
function RefreshOnSignIn(): null {
  const { queries, login } = useDesk();
  useEffect(() => refresh(queries), [queries, login]);
  return null;
}

/**
 * Gives the desk's sections their backend, their place in the address and the queue of unsent work.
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
  visitMonths = VISIT_MONTHS,
  forestPictures = [],
  legalName,
  login,
  member = null,
  onAccessLost,
  onForbidden,
  children,
}: DeskProviderProps): ReactElement {
  const latest = useRef({ onAccessLost, onForbidden });
  const origin = useOrigin(siteUrl);
  useEffect(() => void (latest.current = { onAccessLost, onForbidden }));
  const [searches] = useState(() => new Map<string, string>());
  const onFailure = (error: unknown): void => {
    const code = deskErrorCodeOf(error);
    if (code === 'session_expired' || code === 'not_staff') latest.current.onAccessLost(code);
    if (code === 'forbidden') latest.current.onForbidden?.();
  };
  const [queries] = useState(() => createQueries(onFailure));

  const tools: DeskTools = {
    desk,
    queries,
    login,
    member,
    visitMonths,
    projects,
    forestPictures,
    siteUrl: origin,
    legalName,
    drafts: device.drafts,
    searches,
    projectName: (slug) => projects.find((project) => project.slug === slug)?.name ?? slug,
  };
  return (
    <DeskContext.Provider value={tools}>
      <RefreshOnSignIn />
      <AddressContext.Provider value={query}>
        <OutboxProvider {...{ device, onFailure }}>{children}</OutboxProvider>
      </AddressContext.Provider>
    </DeskContext.Provider>
  );
}
