import type { Access } from './access.ts';

export const figures: Access = {};
