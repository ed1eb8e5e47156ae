/**
 * @typedef {{ passed: number, failed: number, unchecked?: number, notes?: string[] }} Tally What is `unchecked` ran, and proved nothing.
 * @typedef {object} Task
 * @property {string} name
 * @property {string[]} [needs] Tasks that must have succeeded.
 * @property {string[]} [after] Tasks that must have ended, if they are in this run.
 * @property {boolean} [isPatient] It has no time limit and gives way to the others, so it may take the spare slot.
 * @property {() => Promise<Tally | void>} work A step that only prepares gives no tally, and throws to fail.
 * @typedef {Tally & { name: string, seconds: number, blockedBy?: string }} Outcome
 */

/**
 * Runs every task that can run, `slots` at a time, the earliest in the list first. A failure stops only what needs it.
 * One spare slot is for patient tasks, which use the processor while the others wait for something.
 * @param {Task[]} tasks
 * @param {number} slots
 * @returns {Promise<Outcome[]>} In the order of `tasks`.
 */
export async function schedule(tasks, slots) {
  /** @type {Map<string, Outcome>} */
  const outcomes = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  const running = new Map();
  /** @param {string} name */
  const isOver = (name) => outcomes.has(name) || !tasks.some((task) => task.name === name);
  /** @param {Task} task */
  const canStart = ({ name, needs = [], after = [] }) =>
    !outcomes.has(name) && !running.has(name) && [...needs, ...after].every(isOver);
  /** @param {Task} task */
  function hasRoomFor(task) {
    const usesSpare = task.isPatient || tasks.some(({ name, isPatient }) => isPatient && running.has(name));
    return running.size < slots + (usesSpare ? 1 : 0);
  }

  /** @param {Task} task */
  async function attempt({ name, needs = [], work }) {
    const blockedBy = needs.find((need) => outcomes.get(need)?.failed);
    if (blockedBy) return { name, passed: 0, failed: 1, seconds: 0, blockedBy };
    const started = Date.now();
    const tally = await work().catch((error) => {
      console.error(`\n${error.message}\n`);
      return { passed: 0, failed: 1 };
    });
    return { name, passed: 0, failed: 0, ...tally, seconds: Math.round((Date.now() - started) / 1000) };
  }

  while (outcomes.size < tasks.length) {
    for (const task of tasks.filter(canStart)) {
      if (!hasRoomFor(task)) continue;
      const ending = attempt(task).then((outcome) => {
        outcomes.set(task.name, outcome);
        running.delete(task.name);
      });
      running.set(task.name, ending);
    }
    await Promise.race(running.values());
  }
  return tasks.flatMap(({ name }) => outcomes.get(name) ?? []);
}

/**
 * The tasks of these names, and all that they need.
 * @param {Task[]} tasks
 * @param {string[]} names
 * @returns {Task[]}
 */
export function withNeeds(tasks, names) {
  const chosen = tasks.filter(({ name }) => names.includes(name));
  const missing = chosen.flatMap(({ needs = [] }) => needs).filter((need) => !names.includes(need));
  return missing.length > 0 ? withNeeds(tasks, [...names, ...missing]) : chosen;
}
