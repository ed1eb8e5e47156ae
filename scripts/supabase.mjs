// Supabase's command line, with the telemetry and the update check that `run` turns off.
import { end, runCommand } from './lib/command.mjs';
import { bin, run } from './lib/steps.mjs';

runCommand(async () => end(await run(bin('supabase', ...process.argv.slice(2)))));
