import { createContext, useContext } from 'react';
import type { DeskDevice } from '../../offline/device.ts';
import type { PhotoQueue } from '../../offline/usePhotoQueue.ts';
import type { Desk } from '../../port/api.ts';
import type { DeskErrorCode } from '../../port/errors.ts';
import type { Params, Place, View } from '../routes/places.ts';

export interface DeskProject {
  slug: string;
  name: string;
}

export interface DeskTools {
  desk: Desk;
  place: Place;
  projects: DeskProject[];
  siteUrl: string;
  drafts: DeskDevice['drafts'];
  photos: PhotoQueue;
  /** Each list's last search. It stays out of the address, since it often names a donor. */
  searches: Map<string, string>;
  /** Changes when all that is on show must be read again. */
  version: number;
  refresh(): void;
  /** Names a failure, and asks for the password again if that was its cause. */
  failureOf(error: unknown): DeskErrorCode;
  href(view: View, params?: Params): string;
  projectName(slug: string | null): string | null;
}

export const DeskContext = createContext<DeskTools | null>(null);

export function useDesk(): DeskTools {
  const tools = useContext(DeskContext);
  if (!tools) throw new Error("The desk's sections need a DeskProvider above them.");
  return tools;
}
