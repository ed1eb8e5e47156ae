import type { CfdiDropDesk } from '../port/cfdiDrop.ts';

export function fakeCfdiDrop(): CfdiDropDesk {
  return {};
}
