import { createClient } from '@supabase/supabase-js';
import { Connection, NO_ANSWER } from './Connection.ts';

function connectionTo(fetch: typeof globalThis.fetch): Connection {
  const url = 'http://backend.test';
  const supabase = createClient(url, 'key', {
    auth: { autoRefreshToken: false },
    global: { fetch },
    realtime: { transport: jest.fn() as never },
  });
  jest
    .spyOn(supabase.auth, 'getSession')
    .mockResolvedValue({ data: { session: { access_token: 't' } } } as never);
  return new Connection(supabase, url);
}

afterEach(() => jest.useRealTimers());

test('a server that fails is told from one that hangs, which a small record soon gives up on', async () => {
  const failing = connectionTo(async () => new Response('', { status: 500 }));
  await expect(failing.upload('field', {}, NO_ANSWER)).rejects.toMatchObject({
    code: 'unreachable',
    details: { status: 500 },
  });

  const hanging = connectionTo(
    (_, init) => new Promise((_, reject) => init?.signal?.addEventListener('abort', reject)),
  );
  jest.useFakeTimers();
  const [small, large] = [jest.fn(), jest.fn()];
  hanging.upload('field', { entry: '{}' }, NO_ANSWER).catch(small);
  hanging.upload('field', { photo0: new Blob([new Uint8Array(400_000)]) }, NO_ANSWER).catch(large);
  await jest.advanceTimersByTimeAsync(30_000);
  expect(small).toHaveBeenCalledWith(expect.objectContaining({ code: 'unreachable', details: undefined }));
  expect(large).not.toHaveBeenCalled();
});
