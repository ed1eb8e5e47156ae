import { examine } from './doctor/examine.ts';
import { report } from './doctor/report.ts';
import { runOperation } from './environment.ts';

runOperation(async (env, args) => {
  const isPublished = !args.includes('--before-publishing');
  const { text, isFit } = report(await examine(env, { isPublished }));
  console.log(text);
  process.exitCode = isFit ? 0 : 1;
});
