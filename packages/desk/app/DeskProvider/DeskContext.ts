import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import type { QueryClient } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { DeskDevice } from '../../offline/device.ts';
import type { Desk, StaffMember } from '../../port/api.ts';

export interface DeskProject {
  slug: string;
  name: string;
  /** Its village or reserve. With it, a position that is far from the project is noticed. */
  location?: Position;
}

export interface DeskTools {
  desk: Desk;
  queries: QueryClient;
  login: number;
  /** Null until someone has signed in. It stays while their login is expired. */
  member: StaffMember | null;
  visitMonths: number[];
  projects: DeskProject[];
  forestPictures: ForestPicture[];
  siteUrl: string;
  legalName?: string;
  drafts: DeskDevice['drafts'];
  /** Each list's last search. It stays out of the address, since it often names a donor. */
  searches: Map<string, string>;
  projectName(slug: string | null): string | null;
}

export const DeskContext = createContext<DeskTools | null>(null);

export function useDesk(): DeskTools {
  const tools = useContext(DeskContext);
  if (!tools) throw new Error("The desk's sections need a DeskProvider above them.");
  return tools;
}
