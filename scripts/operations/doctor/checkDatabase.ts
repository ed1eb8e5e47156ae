import type { SqlFunction } from '@arbolitos/domain/database.ts';
import { MEND_LOGINS } from '@arbolitos/local/database/hostedAuth.ts';
import { sqlFilesIn } from '@arbolitos/local/database/migrate.ts';
import { SCHEDULES } from '@arbolitos/local/schedules.ts';
import { parseJson } from '@arbolitos/server/core/parseJson.ts';
import * as z from 'zod/mini';
import { MIGRATIONS_DIR } from '../environment.ts';
import { checkAddresses } from './checkAddresses.ts';
import { answerOf, look, type Check, type Deployment, type Finding } from './deployment.ts';

const HEALTH_FUNCTION: SqlFunction = 'deployment_health';

const jobShape = z.object({ isActive: z.boolean(), minutesSinceSuccess: z.nullable(z.number()) });
const healthShape = z.object({
  migrations: z.array(z.string()),
  readableTables: z.array(z.string()),
  callableFunctions: z.array(z.string()),
  /** Null without pg_cron. */
  jobs: z.nullable(z.record(z.string(), jobShape)),
  overdue: z.record(z.string(), z.number()),
  mailError: z.nullable(z.string()),
  /** These two are absent from a database that is behind, which must still be told so. */
  mailWaitingForQuota: z.optional(z.number()),
  unreadableLogins: z.optional(z.number()),
  addressHeader: z.nullable(z.string()),
  hasStaff: z.boolean(),
  hasAdmin: z.optional(z.boolean()),
  hasSamples: z.boolean(),
});
type Health = z.infer<typeof healthShape>;

const PUBLIC_TABLES = ['blog_articles', 'reports'];
const PUBLIC_FUNCTIONS = [
  'featured_forest',
  'find_tree',
  'forest_page',
  'forest_summary',
  'forests_to_build',
  'public_forests',
  'impact',
  'leaderboard',
  'project_figures',
  'public_plantings',
];
/** The rarest job runs hourly. */
const SILENCE_MINUTES = 70;
const PUSH = 'Run `npm run launch`. Locally, start again with npm start.';

function migrations({ migrations: applied }: Health): Finding[] {
  const files = sqlFilesIn(MIGRATIONS_DIR);
  const versionOf = (file: string): string => file.replace(/_.*/, '');
  const unknown = applied.filter((version) => !files.map(versionOf).includes(version));
  return [
    ...files
      .filter((file) => !applied.includes(versionOf(file)))
      .map((file) => ({ problem: `The migration ${file} has not been applied.`, mend: PUSH })),
    ...unknown.map((version) => ({
      problem: `The database has migration ${version}, and this copy of the project does not.`,
      mend: 'Get the latest version of the project before you deploy from here.',
    })),
  ];
}

function access({ readableTables, callableFunctions }: Health): Finding[] {
  return [
    ...readableTables
      .filter((name) => !PUBLIC_TABLES.includes(name))
      .map((name) => ({
        problem: `The public key can read the table ${name}.`,
        mend: `Run: revoke select on public.${name} from public, anon; alter table public.${name} enable row level security;`,
      })),
    ...callableFunctions
      .filter((name) => !PUBLIC_FUNCTIONS.includes(name))
      .map((name) => ({
        problem: `The public key can call the SQL function ${name}.`,
        mend: `Run: revoke execute on function public.${name} from public, anon;`,
      })),
  ];
}

function schedules({ jobs, overdue }: Health, { isLocal }: Deployment): Finding[] {
  return Object.keys(SCHEDULES).flatMap((name) => {
    const job = jobs?.[name];
    if (!isLocal && !job?.isActive) {
      return {
        problem: `The job ${name} is not scheduled.`,
        mend: 'Run `npm run launch -- --only schedules`.',
      };
    }
    const isSilent = (job?.minutesSinceSuccess ?? 0) > SILENCE_MINUTES;
    if (!isSilent && !overdue[name]) return [];
    const sign = isSilent
      ? `it last succeeded ${job?.minutesSinceSuccess} minutes ago`
      : `${overdue[name]} overdue`;
    return {
      problem: `The job ${name} is not running, or not keeping up: ${sign}.`,
      mend: isLocal
        ? 'Start again with npm start, and read what it prints.'
        : 'Run `npm run launch -- --only schedules`. If that does not help, read cron.job_run_details and net._http_response.',
    };
  });
}

function settings(health: Health): Finding[] {
  const { mailError, mailWaitingForQuota = 0, unreadableLogins = 0, hasStaff, hasAdmin, hasSamples } = health;
  const findings: (Finding | false)[] = [
    mailError !== null && {
      problem: `Mail is waiting, after this answer: ${mailError}`,
      mend: 'Check RESEND_API_KEY, MAIL_FROM and the quota. The mail then goes out by itself.',
    },
    mailWaitingForQuota > 0 && {
      problem: `E-mails that wait for room in the daily quota: ${mailWaitingForQuota}.`,
      mend: 'They go out by themselves. To send them sooner, get a larger plan and raise MAIL_PER_DAY.',
      isNotice: true,
    },
    unreadableLogins > 0 && {
      problem: `Members of staff whose login Auth cannot read: ${unreadableLogins}.`,
      mend: `Run: ${MEND_LOGINS};`,
    },
    !hasStaff && {
      problem: 'Nobody can sign in to the staff desk.',
      mend: 'See "First staff member" in docs/deploy.md.',
      onlyForLaunch: true,
    },
    hasStaff &&
      hasAdmin === false && {
        problem: 'No member of staff is an admin, so nobody can manage members or personal data.',
        mend: 'Run: npm run staff -- role <email> admin',
      },
    hasSamples && {
      problem: 'The database holds the sample donors or the sample gift code.',
      mend: 'Launch from a database that never had supabase/sample.',
      onlyForLaunch: true,
    },
  ];
  return findings.filter((finding) => finding !== false);
}

async function publicReads({ apiUrl, publishableKey }: Deployment): Promise<Finding[]> {
  const drafts = `${apiUrl}/rest/v1/blog_articles?select=id&is_published=eq.false&limit=1`;
  const response = await look(drafts, publishableKey);
  if (!response?.ok) {
    const problem = `With the publishable key, the API ${answerOf(response)}.`;
    return [{ problem, mend: 'Check GATSBY_SUPABASE_PUBLISHABLE_KEY, and the grants on blog_articles.' }];
  }
  if (z.array(z.unknown()).parse(await response.json()).length === 0) return [];
  const mend = 'Turn on row-level security for blog_articles, and drop the policies that no migration makes.';
  return [{ problem: 'The public key can read unpublished articles.', mend }];
}

export const checkDatabase: Check = async (deployment) => {
  const response = await look(`${deployment.apiUrl}/rest/v1/rpc/${HEALTH_FUNCTION}`, deployment.secretKey);
  if (response?.status === 404) return [{ problem: 'Migrations are missing.', mend: PUSH }];
  if (!response?.ok) {
    const mend = response
      ? 'Check SUPABASE_SECRET_KEY, and that every migration is applied.'
      : 'Check GATSBY_SUPABASE_URL, and that the project is not paused. Locally, run npm start.';
    return [{ problem: `With the secret key, the API ${answerOf(response)}.`, mend }];
  }
  const health = parseJson(HEALTH_FUNCTION, healthShape, await response.json());
  return [
    ...[migrations, access, schedules, settings].flatMap((judge) => judge(health, deployment)),
    ...(await publicReads(deployment)),
    ...(await checkAddresses(deployment, health.addressHeader)),
  ];
};
