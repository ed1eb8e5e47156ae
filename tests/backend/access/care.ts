import type { Access } from './access.ts';

export const care: Access = {};
