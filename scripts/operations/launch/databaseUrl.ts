/** The project that an address names, in its host or in the user of a pooler. */
export const projectIn = (url: string): string | undefined =>
  /[/.]([a-z]{20})(?:\.supabase\.co\b|:[^/]*@)/.exec(url)?.[1];

export function databaseProblems(text: string, project: string): string[] {
  if (!text) return [`Set DATABASE_URL to the address of the project's session pooler.`];
  if (text.includes('[YOUR-PASSWORD]')) return [`Put the database's password in DATABASE_URL.`];
  const url = URL.parse(text);
  if (!url?.protocol.startsWith('postgres') || url.hash || /%(?![\da-f]{2})/i.test(url.password)) {
    return ['DATABASE_URL is not a connection string. Percent-encode any symbols in its password.'];
  }
  const problems = [];
  const named = projectIn(text);
  if (named && project && named !== project) {
    problems.push(`DATABASE_URL is that of the project ${named}, and the site's project is ${project}.`);
  }
  const isEncrypted = /^(require|verify-)/.test(url.searchParams.get('sslmode') ?? '');
  if (!isEncrypted && !['127.0.0.1', 'localhost'].includes(url.hostname)) {
    problems.push('Add ?sslmode=require to DATABASE_URL, so that nothing travels unencrypted.');
  }
  return problems;
}
