import type { Access } from './access.ts';

export const members: Access = {};
