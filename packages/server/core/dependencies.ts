import type { Database } from '@arbolitos/domain/database.generated.ts';
import { createClient, type SupabaseClient, type SupabaseClientOptions } from '@supabase/supabase-js';
import { readConfiguration, type Configuration, type Environment } from './configuration.ts';

export type DatabaseClient = SupabaseClient<Database>;

export interface Dependencies {
  env: Environment;
  config: Configuration;
  /** Uses the secret key, so row-level security does not apply. */
  database: DatabaseClient;
}

export type Handler = (request: Request, dependencies: Dependencies) => Promise<Response>;

const DATABASE_TIMEOUT_MS = 20_000;

export function createDependencies(
  env: Environment,
  clientOptions: SupabaseClientOptions<'public'> = {},
): Dependencies {
  const config = readConfiguration(env);
  const database = createClient<Database>(config.supabaseUrl, config.secretKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    db: { timeout: DATABASE_TIMEOUT_MS },
    ...clientOptions,
  });
  return { env, config, database };
}
