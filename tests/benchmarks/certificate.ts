/** What a certificate costs a process that has just started. See "The certificate" in docs/performance.md. */
import process from 'node:process';
import { renderCertificate } from '../../packages/server/documents/certificate.ts';
import { sampleCertificate, sampleTrees } from '../../packages/server/documents/donations.fixtures.ts';

const trees = sampleTrees(Number(process.argv[2] ?? 999));

// The emoji makes it open the largest font too.
void renderCertificate(sampleCertificate('es', { donorName: 'Łukasz 🌳', trees })).then(({ length }) => {
  const { user, system } = process.cpuUsage();
  console.log({
    trees: trees.length,
    cpuMs: Math.round((user + system) / 1000),
    memoryMb: Math.round(process.memoryUsage().rss / 2 ** 20),
    pdfKb: Math.round(length / 1024),
  });
});
