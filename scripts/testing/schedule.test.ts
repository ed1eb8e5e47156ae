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

test.each([
  ['tasks fill the slots and never exceed them', 'abcde', ['ab', 'cd', 'e']],
  ['a patient task, in capitals here, runs beside full slots', 'abcdXY', ['abX', 'cdY']],
  ['patient tasks also take the slots that nothing else wants', 'aWXYZ', ['aWX', 'YZ']],
])('%s', async (_, names, expected) => {
  const rounds: string[] = [];
  let roundEnd: Promise<void> | undefined;
  function work(name: string): Promise<void> {
    rounds.push((roundEnd ? rounds.pop() : '') + name);
    return (roundEnd ??= new Promise(setImmediate).then(() => (roundEnd = undefined)));
  }
  const tasks = [...names].map((name) => ({ name, isPatient: name < 'a', work: () => work(name) }));
  await schedule(tasks, 2);
  expect(rounds).toEqual(expected);
});

test('the summary gives the time of the whole run', async () => {
  expect(summarize(await schedule([passing('unit')], 1), 1234.4).text).toMatch(/^ +in all +1234 s$/m);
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
