import { bin } from '../../lib/steps.mjs';
import { runShowing, runSupabase } from './programs.ts';
import { schedule } from './schedule.ts';
import { SUPABASE_COMMANDS } from './supabaseCommands.ts';
import type { Target } from './target.ts';

export type StepName = 'migrations' | 'secrets' | 'functions' | 'schedules' | 'build' | 'doctor';

/** What is tried before the plan is shown. `account` is the login at Supabase, and `key` the secret key. */
export type Need = 'database' | 'account' | 'key' | 'content';

interface Step {
  needs: Need[];
  /** Whether it succeeded. If not, it has said why. */
  run(target: Target): Promise<boolean>;
}

/** In order: each may count on those before it. */
export const STEPS: Record<StepName, Step> = {
  migrations: { needs: ['database'], run: (target) => runSupabase(SUPABASE_COMMANDS.migrations, target) },
  secrets: { needs: ['account'], run: (target) => runSupabase(SUPABASE_COMMANDS.secrets, target) },
  functions: {
    needs: ['database', 'account', 'content'],
    run: (target) => runSupabase(SUPABASE_COMMANDS.functions, target),
  },
  schedules: {
    needs: ['database', 'key'],
    async run(target) {
      await schedule(target);
      console.log('   The jobs are scheduled.');
      return true;
    },
  },
  build: { needs: ['content'], run: (target) => runShowing([process.execPath, 'scripts/build.mjs'], target) },
  doctor: {
    needs: [],
    run: (target) => runShowing(bin('tsx', 'scripts/operations/doctor.ts', '--before-publishing'), target),
  },
};

export const STEP_NAMES = Object.keys(STEPS) as StepName[];

export const needs = (steps: StepName[], need: Need): boolean =>
  steps.some((name) => STEPS[name].needs.includes(need));
