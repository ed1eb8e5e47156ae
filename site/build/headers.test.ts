import { createHash } from 'node:crypto';
import { headersFile, inlineScriptHashes } from './headers.ts';

const hashOf = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

test('only scripts that run from the page are hashed', () => {
  const html = `<script src="/a.js" async></script><script>one()</script>
    <script type="application/ld+json">{}</script><script type="module">\ntwo("ñ")</script>`;
  expect(inlineScriptHashes(html)).toEqual([hashOf('one()'), hashOf('\ntwo("ñ")')]);
});

test('a hosted backend can be called but can supply no script', () => {
  const headers = headersFile({
    siteUrl: 'https://example.org',
    supabaseUrl: 'https://api.example.org',
    sentryDsn: 'https://key@errors.example.org/1',
    scriptHashes: [hashOf('one()')],
  });
  const directive = (name) => new RegExp(`${name} ([^;]*)`).exec(headers)[1];
  expect(directive('connect-src')).toContain('https://api.example.org https://errors.example.org ');
  expect(directive('script-src')).toContain(hashOf('one()'));
  expect(directive('script-src')).not.toMatch(/example\.org|unsafe/);
  expect(headers).toContain('Strict-Transport-Security');
});

describe('only the widget may be framed', () => {
  const rules = headersFile({ siteUrl: '', supabaseUrl: 'https://api.example.org', scriptHashes: [] })
    .split(/^(?=\/)/m)
    .map((rule) => rule.trim().split('\n  '));
  const valuesAt = (path, name) =>
    rules
      .filter(([pattern]) => new RegExp(`^${pattern.replace('.', '\\.').replace('*', '.*')}$`).test(path))
      .flatMap(([, ...lines]) => lines.filter((line) => line.startsWith(`${name}: `)));

  test.each([
    ['Cloudflare Pages, which joins the rules that match', (values) => values],
    ['Netlify, which takes the last', (values) => values.slice(-1)],
  ])('on %s', (_host, merge) => {
    function mayBeFramed(path) {
      const ancestors = merge(valuesAt(path, 'Content-Security-Policy')).flatMap(
        (policy) => /frame-ancestors ([^;]*)/.exec(policy)?.[1] ?? [],
      );
      if (ancestors.length > 0) return ancestors.every((sources) => sources.split(' ').includes('*'));
      return merge(valuesAt(path, 'X-Frame-Options')).join() !== 'X-Frame-Options: DENY';
    }
    const widgets = ['/widget', '/widget/', '/en/widget', '/en/widget/'];
    const others = ['/', '/404.html', '/widget/x', '/widgets', '/bosque/widget', '/en/blog/x'];
    expect([...widgets, ...others].filter(mayBeFramed)).toEqual(widgets);
  });

  test('with no line that only one host can read', () => {
    expect(rules.flatMap(([, ...lines]) => lines).filter((line) => !/^[\w-]+: /.test(line))).toEqual([]);
  });
});
