import type { Desk, StaffMember } from '../../port/api.ts';
import { AREAS, type Tab } from './places.ts';

const EVERY_TAB = Object.values(AREAS).flat();
const FIELD_TABS: Tab[] = ['field', 'account'];
const ADMIN_TABS: Tab[] = ['members', 'personalData', 'audit'];

/** The part of the backend that a tab needs, where a backend may lack it. */
const NEEDS: Partial<Record<Tab, keyof Desk>> = {
  field: 'field',
  sources: 'sources',
  visitSheet: 'care',
  news: 'news',
  forests: 'forests',
  consents: 'consents',
  members: 'members',
  donors: 'donors',
  monthly: 'donors',
  statement: 'books',
  ledger: 'books',
  payouts: 'payouts',
  uninvoiced: 'invoicing',
};

/** The tabs that are offered to a member, their home first. It is the database that enforces the roles. */
export function openTabs(desk?: Desk, member?: StaffMember | null): Tab[] {
  const allowed =
    member?.role === 'field'
      ? FIELD_TABS
      : EVERY_TAB.filter((tab) => member?.role !== 'office' || !ADMIN_TABS.includes(tab));
  return allowed.filter((tab) => !NEEDS[tab] || desk?.[NEEDS[tab]]);
}
