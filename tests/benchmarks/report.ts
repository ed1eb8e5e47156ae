// What the impact report of a forest with [trees] planted trees costs PostgreSQL, and its function under Deno.
import { FOREST_PICTURES_BUCKET } from '@arbolitos/domain/forests/records.ts';
import { forestReportUrl } from '@arbolitos/domain/forests/report.ts';
import { TREE_PHOTOS_BUCKET } from '@arbolitos/domain/donations/treeRow.ts';
import { connectToServer } from '@arbolitos/local/database/database.ts';
import { NODE_CLIENT_OPTIONS } from '@arbolitos/local/nodeClient.ts';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import { createClient } from '@supabase/supabase-js';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { startCluster } from '../postgres/cluster.ts';
import { median } from './timing.ts';
import { ROOT, startProgram } from '../support/processes.ts';

/** `forest.sql` leaves one tree in twenty waiting, and refunds a few. */
const TREES = Math.ceil((Number(process.argv[2] ?? 100_000) * 1.06) / 20) * 20;
const RUNS = 3;
const OUTPUT = join(ROOT, 'test-results/report.pdf');

/** The hardest case: every tree has its own position, and there are more plantings than a report lists. */
const ONE_FOREST = `
  insert into forests (slug, kind, title, goal, logo_path, picture_path)
  values ('all', 'company', 'Łukasz 🌳', 150000, 'logo.png', 'cover.jpg');
  update donations set forest_id = (select id from forests);
  create temporary table split on commit drop as
  select md5(id::text || part)::uuid as new_id, id, part from plantings, generate_series(1, 2) part
  where id in (select planting_id from planting_counts);
  insert into plantings (id, project_slug, latitude, longitude)
  select new_id, project_slug, latitude, longitude from split join plantings using (id);
  insert into planting_counts (planting_id, counted_on, looked_at, alive)
  select new_id, counted_on, looked_at, alive from split join planting_counts on planting_id = split.id;
  update trees set planting_id = new_id from split where planting_id = split.id and position % 3 = part;
  update trees set latitude = plantings.latitude + random() / 50, longitude = plantings.longitude + random() / 50,
    photo_path = trees.id || '.jpg'
  from plantings where plantings.id = planting_id and planted_on is not null`;

const noise = (width: number, height: number, channels: 3 | 4) =>
  sharp(randomBytes(width * height * channels), { raw: { width, height, channels } });

async function load({ sql }: Backend, databaseUrl: string): Promise<void> {
  const server = connectToServer(databaseUrl);
  await server.transaction(async (session) => {
    await session.exec(`set local bench.trees = ${TREES}`);
    await session.exec(readFileSync(join(__dirname, 'forest.sql'), 'utf8'));
    await session.exec(`analyze; ${ONE_FOREST}`);
  });
  await server.close();
  for (const statement of ['analyze', 'select private.recount_figures()', 'vacuum analyze'])
    await sql(statement);
}

/** Gives the paths of the photos that the report asks for. */
async function timeDatabase({ sql }: Backend): Promise<string[]> {
  const times: number[] = [];
  let found = { planted: 0, characters: 0, photos: [{ path: '' }] };
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    [found = found] = await sql<typeof found>(
      `select report #> '{own,trees}' as planted, length(report::text) as characters, report -> 'photos' as photos
       from forest_report('all') report`,
    );
    times.push(Math.round(performance.now() - started));
  }
  console.log({
    planted: found.planted,
    databaseMs: median(times),
    answerKb: Math.round(found.characters / 1024),
  });
  return found.photos.map(({ path }) => path);
}

async function timeFunction(
  backend: Backend,
  photoPaths: string[],
  jpeg: Buffer,
  logo: Buffer,
): Promise<void> {
  const { storage } = createClient(backend.apiUrl, backend.secretKey, NODE_CLIENT_OPTIONS);
  const store = async (bucket: string, path: string, bytes: Buffer, contentType = 'image/jpeg') => {
    const { error } = await storage.from(bucket).upload(path, bytes, { contentType, upsert: true });
    if (error) throw error;
  };
  await store(FOREST_PICTURES_BUCKET, 'logo.png', logo, 'image/png');
  await store(FOREST_PICTURES_BUCKET, 'cover.jpg', jpeg);
  for (const path of photoPaths) await store(TREE_PHOTOS_BUCKET, path, jpeg);

  const deno = join(ROOT, 'node_modules/deno', process.platform === 'win32' ? 'deno.exe' : 'deno');
  const url = forestReportUrl(backend.apiUrl, 'all', { language: 'es' });
  const args = ['run', '-A', '--no-lock', join(__dirname, 'reportUnderDeno.ts'), url, OUTPUT];
  const runs: Record<string, number>[] = [];
  // The first run is not counted: Deno compiles the modules in it, which a deployment has done beforehand.
  for (let run = 0; run <= RUNS; run++) {
    const { code, output } = await startProgram(
      deno,
      args,
      { ...backend.env, DENO_NO_UPDATE_CHECK: '1' },
      ROOT,
    ).ended;
    if (code !== 0) throw new Error(output);
    if (run > 0) runs.push(JSON.parse(output.slice(output.lastIndexOf('{'))));
  }
  const medians = Object.keys(runs[0]!).map((name) => [name, median(runs.map((run) => run[name]!))]);
  console.log({ eachPictureKb: Math.round(jpeg.length / 1024), ...Object.fromEntries(medians) });
}

async function main(): Promise<void> {
  mkdirSync(join(ROOT, 'test-results'), { recursive: true });
  const dataDir = mkdtempSync(join(tmpdir(), 'arbolitos-bench-'));
  const cluster = await startCluster({ shared_buffers: '256MB', random_page_cost: '1.1' });
  let backend: Backend | undefined;
  try {
    backend = await startBackend({
      port: 0,
      dataDir,
      samples: false,
      timers: false,
      databaseUrl: cluster.url,
    });
    await load(backend, cluster.url);
    const photoPaths = await timeDatabase(backend);
    // As the desk sends them, and then as large as the report accepts.
    await timeFunction(
      backend,
      photoPaths,
      await noise(1600, 1200, 3).jpeg({ quality: 35 }).toBuffer(),
      await noise(600, 200, 4).png().toBuffer(),
    );
    await timeFunction(
      backend,
      photoPaths,
      await noise(3000, 2250, 3).jpeg({ quality: 87 }).toBuffer(),
      await noise(600, 600, 4).png().toBuffer(),
    );
    console.log(`The last report is ${OUTPUT}`);
  } finally {
    await backend?.stop();
    await cluster.stop();
    rmSync(dataDir, { recursive: true });
  }
}

void main();
