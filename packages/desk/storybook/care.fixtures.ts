import type { CareDesk } from '../port/care.ts';

export function fakeCare(): CareDesk {
  return {} as CareDesk;
}
