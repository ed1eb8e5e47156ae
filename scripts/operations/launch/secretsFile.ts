import { faultyVariables } from '@arbolitos/server/core/configuration.ts';
import { mailVariables } from '@arbolitos/server/mail/resend.ts';
import { paypalVariables, stripeVariables } from '@arbolitos/server/providers/variables.ts';

export type Secrets = Record<string, string>;

export const SECRETS_FILE = '.env.functions';

/** Only the forms that Supabase's command line reads as they are written. It expands a `$` outside single quotes. */
const SETTING =
  /^\s*(?:export\s+)?(\w+)\s*=[ \t]*(?![ \t#])(?:'([^']*[^'\\])?'|"([^"$\\]*)"|((?:[^'"“‘$#]|\S#)(?:[^$#]|\S#)*?)?)(?:\s+#.*|\s*)$/;
const BLANK = /^\s*(#.*)?$/;

/** A problem names a line by its number, since its text may be a secret. */
export function parseSecrets(text: string): { secrets: Secrets; problems: string[] } {
  if (/^\uFEFF|\0/.test(text)) {
    return { secrets: {}, problems: [`Save ${SECRETS_FILE} as UTF-8 with no byte order mark (BOM).`] };
  }
  const secrets: Secrets = {};
  const problems: string[] = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const [, name, single, double, bare = ''] = SETTING.exec(line) ?? [];
    const place = `Line ${index + 1} of ${SECRETS_FILE}`;
    if (name === undefined) {
      if (!BLANK.test(line))
        problems.push(`${place} must be NAME=value. Put a value with $, \\ or # in straight single quotes.`);
    } else if (name.startsWith('SUPABASE_')) {
      problems.push(`${place} sets ${name}. Supabase keeps the names that begin with SUPABASE_ for itself.`);
    } else {
      if (name in secrets) problems.push(`${place} sets ${name} a second time.`);
      secrets[name] = single ?? double ?? bare.trim();
    }
  }
  return { secrets, problems };
}

/** What would keep the functions from working. A provider can be left out, but only as a whole. */
export function secretsProblems(secrets: Secrets, siteUrl?: string): string[] {
  const providers = [stripeVariables, paypalVariables].filter(({ shape }) =>
    Object.keys(shape).some((name) => secrets[name]),
  );
  const faulty = new Set([
    ...[mailVariables, ...providers].flatMap((schema) => faultyVariables(secrets, schema)),
    // As the guide's examples end.
    ...Object.keys(secrets).filter((name) => secrets[name]?.endsWith('…')),
  ]);
  const problems = [...faulty].map((name) => `${SECRETS_FILE} lacks a valid ${name}.`);
  if (siteUrl && secrets.SITE_URL?.replace(/\/+$/, '') !== siteUrl) {
    problems.push(`Set SITE_URL in ${SECRETS_FILE} to ${siteUrl}, as in .env.`);
  }
  return problems;
}
