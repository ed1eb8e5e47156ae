import type { Request } from '@playwright/test';
import { gzipSync } from 'node:zlib';

/** In KB of 1,024 bytes, gzipped. React alone is over the floor, so less means that the count is broken. */
export const SCRIPT_BUDGET = { floor: 80, page: 124, pageWithForm: 146, staffDesk: 253 };

const KINDS = {
  page: 'a page with no form',
  pageWithForm: 'a page with a form',
  staffDesk: 'the staff desk',
};

const sizes = new Map<string, number>();

/** What the scripts among these requests weigh, however they were fetched. */
export async function scriptKilobytes(requests: Request[]): Promise<number> {
  const scripts = new Map(
    requests
      .filter((request) => request.resourceType() === 'script' || /\.m?js(\?|$)/.test(request.url()))
      .map((request) => [request.url(), request]),
  );
  let bytes = 0;
  for (const [url, request] of scripts) {
    const response = sizes.has(url) ? undefined : await request.response();
    if (response) sizes.set(url, gzipSync(await response.body()).length);
    bytes += sizes.get(url) ?? 0;
  }
  return bytes / 1024;
}

export function sizeProblems(kilobytes: number, kind: keyof typeof KINDS): string[] {
  const limit = SCRIPT_BUDGET[kind];
  const loads = `loads ${kilobytes.toFixed(1)} KB of JavaScript`;
  if (kilobytes > limit) return [`${loads}, over the ${limit} KB of ${KINDS[kind]}`];
  return kilobytes < SCRIPT_BUDGET.floor ? [`${loads}, which is too little to be true`] : [];
}
