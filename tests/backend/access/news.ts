import type { Access } from './access.ts';

export const news: Access = {};
