import type { Access } from './access.ts';

export const sheets: Access = {};
