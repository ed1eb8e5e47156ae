/** Answers one request for a report, and says what that cost a process that has just started. `report.ts` runs it. */
import { writeFile } from 'node:fs/promises';
import process from 'node:process';
import { createDependencies } from '../../packages/server/core/dependencies.ts';
import { serveFunction } from '../../packages/server/core/serveFunction.ts';
import { forestReport } from '../../packages/server/forests/forestReport.ts';

async function main([url = '', file = '']: string[]): Promise<void> {
  const response = await serveFunction(forestReport, createDependencies(process.env))(new Request(url));
  if (!response.ok) throw new Error(await response.text());
  await writeFile(file, response.body as ReadableStream & AsyncIterable<Uint8Array>);
  const { user, system } = process.cpuUsage();
  console.log(
    JSON.stringify({
      cpuMs: Math.round((user + system) / 1000),
      peakMemoryMb: Math.round(process.resourceUsage().maxRSS / 1024),
      pdfKb: Math.round(Number(response.headers.get('Content-Length')) / 1024),
    }),
  );
}

void main(process.argv.slice(2));
