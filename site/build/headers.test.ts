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

test('a policy that a host would drop for its length stops the build', () => {
  const scriptHashes = Array.from({ length: 40 }, (_, index) => hashOf(`page(${index})`));
  expect(() => headersFile({ siteUrl: '', scriptHashes })).toThrow('Pages must share their inline scripts');
});
