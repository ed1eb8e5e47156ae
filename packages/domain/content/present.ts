import type { DonatePage } from './donate.ts';

export type PresentPage = Pick<DonatePage, 'hero' | 'journey'>;
