import type { Hono } from 'hono';

export interface StandInOptions {
  apiUrl: string;
  dataDir: string;
}

export interface StandIn {
  app: Hono;
  /** The variables that point the functions at it. */
  env: Record<string, string>;
}
