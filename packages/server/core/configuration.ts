import { z } from 'zod';
import { parseJsonOrNothing } from './parseJson.ts';

export type Environment = Record<string, string | undefined>;

export interface Configuration {
  /** The public site, for links in e-mails. Neither address ends in a slash. */
  siteUrl: string;
  supabaseUrl: string;
  secretKey: string;
}

export const baseUrl = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, ''));

/** A blank variable counts as unset. */
const withoutBlanks = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([, value]) => value));

/** The names of the variables that are missing or malformed. */
export function faultyVariables(env: Environment, schema: z.ZodType): string[] {
  const issues = schema.safeParse(withoutBlanks(env)).error?.issues ?? [];
  return [...new Set(issues.map((issue) => String(issue.path[0])))];
}

/** The error names each variable that is wrong, and never its value. */
export function readEnvironment<Schema extends z.ZodType>(
  env: Environment,
  schema: Schema,
): z.output<Schema> {
  const result = schema.safeParse(withoutBlanks(env));
  if (result.success) return result.data;
  throw new Error(`Missing or malformed environment variables: ${faultyVariables(env, schema).join(', ')}`);
}

const variables = z.object({
  SITE_URL: baseUrl,
  SUPABASE_URL: baseUrl,
  SUPABASE_SECRET_KEYS: z
    .string()
    .transform(parseJsonOrNothing)
    .pipe(z.object({ default: z.string().min(1) })),
});

export function readConfiguration(env: Environment): Configuration {
  const { SITE_URL, SUPABASE_URL, SUPABASE_SECRET_KEYS } = readEnvironment(env, variables);
  return { siteUrl: SITE_URL, supabaseUrl: SUPABASE_URL, secretKey: SUPABASE_SECRET_KEYS.default };
}
