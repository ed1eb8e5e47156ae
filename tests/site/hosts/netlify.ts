// The parsers, the rule matcher and the file finder are those of Netlify's development server. Its real servers are
// not published, so the order of the steps in `answer` is a stand-in, and so are its Pretty URLs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from './host.ts';

/** Adds the slash for x/index.html, and takes it away for x.html, which wins where there are both. */
function prettyPath(folder: string, path: string): string {
  const name = path.replace(/\/$/, '');
  if (name && existsSync(join(folder, `${name}.html`))) return name;
  return existsSync(join(folder, name, 'index.html')) ? `${name}/` : path;
}

export async function netlify(folder: string): Promise<Host> {
  const { parseAllHeaders } = await import('@netlify/headers-parser');
  const { parseAllRedirects } = await import('@netlify/redirect-parser');
  const { StaticHandler } = await import('@netlify/static');
  const { default: redirector } = await import('netlify-redirector');

  const settings = { netlifyConfigPath: join(__dirname, '../../../netlify.toml'), minimal: false };
  const redirectsFiles = [join(folder, '_redirects')];
  const parsed = await parseAllRedirects({ ...settings, redirectsFiles, configRedirects: [] });
  const headersFiles = [join(folder, '_headers')];
  const { headers, errors } = await parseAllHeaders({ ...settings, headersFiles, configHeaders: [] });
  const rules = parsed.redirects.map(({ from, query, ...rule }) => ({
    ...rule,
    origin: from,
    params: query,
  }));
  const matcher = await redirector.parseJSON(JSON.stringify(rules), {});
  const files = new StaticHandler({ directory: folder });

  async function answer(request: Request): Promise<Response> {
    const { hostname: host, pathname: path, search } = new URL(request.url);
    const fileAt = (address: string) => files.match(new Request(new URL(address, request.url)));
    const redirect = (to: string, status: number) =>
      new Response(null, { status, headers: { Location: to + search } });

    const nothing = () => '';
    const match = matcher.match({
      scheme: 'https',
      host,
      path,
      query: search.slice(1),
      getHeader: nothing,
      getCookie: nothing,
    });
    const file = await fileAt(path);
    const rule = file && !match?.force ? undefined : match;
    if (rule && [301, 302].includes(rule.status)) return redirect(rule.to, rule.status);
    if (!rule && prettyPath(folder, path) !== path) return redirect(prettyPath(folder, path), 301);

    const found = rule ? await fileAt(rule.to) : file;
    const page = await (found ?? (await fileAt('/404.html')))!.handle();
    const values = headers.filter(({ forRegExp }) => forRegExp.test(path)).map(({ values }) => values);
    return new Response(page.body, {
      status: found ? (rule?.status ?? 200) : 404,
      headers: Object.assign({ 'Cache-Control': page.headers.get('Cache-Control') }, ...values),
    });
  }

  return { answer, complaints: [...parsed.errors, ...errors].map(({ message }) => message) };
}
