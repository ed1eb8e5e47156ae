import { schedule, withNeeds, type Task } from './schedule.mjs';
import { summarize } from './summary.mjs';

const passing = (name: string, more: Partial<Task> = {}): Task => ({
  name,
  work: async () => ({ passed: 2, failed: 0 }),
  ...more,
});
const lastLine = (text: string): string | undefined => text.split('\n').pop();

test('a clean run ends with its count and succeeds', async () => {
  const { text, exitCode } = summarize(await schedule([passing('unit'), passing('visual')], 2));
  expect([lastLine(text), exitCode]).toEqual(['4 passed, 0 failed', 0]);
});

test('a failed step stops only what needs it, which is named and counted', async () => {
  jest.spyOn(console, 'error').mockImplementation();
  const build: Task = { name: 'build', work: () => Promise.reject(new Error('broken')) };
  const tasks = [build, passing('crawl', { needs: ['build'] }), passing('unit', { after: ['build'] })];
  const { text, exitCode } = summarize(await schedule(tasks, 2));
  expect(text).toMatch(/crawl +DID NOT RUN, for want of build/);
  expect([lastLine(text), exitCode]).toEqual(['2 passed, 2 failed', 1]);
});

test('a run with no test in it fails', async () => {
  expect(summarize(await schedule([{ name: 'install', work: async () => {} }], 1)).exitCode).toBe(1);
});

test('what ran and proved nothing is marked, and is not counted as passed', async () => {
  const work = async () => ({ passed: 0, failed: 0, unchecked: 10 });
  const { text, exitCode } = summarize(await schedule([{ name: 'visual', work }], 1));
  expect(text).toMatch(/! visual +0 of 10/);
  expect([lastLine(text), exitCode]).toEqual(['0 passed, 0 failed', 0]);
});

test('tasks fill the slots and never exceed them', async () => {
  let running = 0;
  let most = 0;
  async function work(): Promise<void> {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
  }
  await schedule(
    [...'abcde'].map((name) => ({ name, work })),
    2,
  );
  expect(most).toBe(2);
});

test('one layer brings what it needs and nothing else', () => {
  const tasks = [
    passing('install'),
    passing('unit', { needs: ['install'] }),
    passing('build', { needs: ['install'] }),
    passing('crawl', { needs: ['build'], after: ['unit'] }),
  ];
  expect(withNeeds(tasks, ['crawl']).map(({ name }) => name)).toEqual(['install', 'build', 'crawl']);
});
