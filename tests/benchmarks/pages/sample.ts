import { EXAMPLE_TREE_ID } from '@arbolitos/domain/donations/codes.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import type { RouteKey } from '@arbolitos/domain/routes.ts';
import { PAGES } from '../../site/pages.ts';
import { siteUrl } from '../../support/servers.ts';

/** The first page of that kind. */
export const urlOf = (kind: RouteKey): string => siteUrl() + PAGES.find(({ route }) => route === kind)!.path;

/** The sample tree that has a name and photos. */
export const TREE = { url: siteUrl() + treePath('es', EXAMPLE_TREE_ID), name: 'Abuela Chela' };

export const round = (value: number, digits = 0): number => Number(value.toFixed(digits));
