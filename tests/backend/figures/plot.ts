import { foundTreeRow } from '@arbolitos/domain/donations/shapes.ts';
import type { TreeRow } from '@arbolitos/domain/donations/treeRow.ts';
import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import {
  impact,
  projectFiguresRow,
  type Impact,
  type ProjectFiguresRow,
  type Survival,
} from '@arbolitos/domain/life/shapes.ts';
import { randomUUID } from 'node:crypto';
import type { TestBackend } from '../../support/backend.ts';

export async function impactOf({ visitor }: TestBackend): Promise<Impact> {
  return impact.parse((await visitor.rpc('impact').throwOnError()).data);
}

/** One gift in a project of its own. Its rows are written directly, since the figures must follow any writer. */
export class Plot {
  readonly project = randomUUID();
  readonly gift = randomUUID();
  readonly planting = randomUUID();
  ids: string[] = [];

  constructor(private readonly backend: TestBackend) {}

  /** Gives that many trees, and reserves them. */
  async reserve(trees: number): Promise<this> {
    const { sql } = this.backend;
    await sql(
      `insert into donations (id, kind, method, checkout_status, amount, tree_price, project_slug)
       values ($1, 'tree', 'offline', 'complete', $2, 3500, $3)`,
      [this.gift, trees * 3500, this.project],
    );
    await this.keep(trees);
    await sql('insert into plantings (id, project_slug, notified_at) values ($1, $2, now())', [
      this.planting,
      this.project,
    ]);
    await sql('update trees set planting_id = $1 where project_slug = $2', [this.planting, this.project]);
    const rows = await sql<{ id: string }>('select id from trees where planting_id = $1 order by position', [
      this.planting,
    ]);
    this.ids = rows.map(({ id }) => id);
    return this;
  }

  /** Repays all but the price of that many, by hand. */
  async keep(trees: number): Promise<void> {
    await this.backend.sql(
      `update payments set repaid_by_hand = gross - $2, repaid_on = case when gross > $2 then private.day_of(now()) end
       where donation_id = $1`,
      [this.gift, trees * 3500],
    );
    await this.backend.sql(
      'select private.record_payment(gift, private.offline_payment(gift, amount)) from donations gift where id = $1',
      [this.gift],
    );
  }

  async plant(
    ids = this.ids,
    species = 'Encino',
    on = '2020-07-01',
    planting = this.planting,
  ): Promise<void> {
    await this.backend.sql(
      'update trees set planted_on = $2, species = $3, planting_id = $4 where id = any ($1)',
      [ids, on, species, planting],
    );
  }

  async visit(ids: string[], on: string, condition: Condition): Promise<void> {
    await this.backend.sql(
      `insert into visits (tree_id, life, planting_id, visited_on, condition)
       select id, life, planting_id, $2, $3 from trees where id = any ($1) and planted_on is not null`,
      [ids, on, condition],
    );
  }

  async count(on: string, lookedAt: number, alive: number): Promise<void> {
    await this.backend.sql(
      'insert into planting_counts (planting_id, counted_on, looked_at, alive) values ($1, $2, $3, $4)',
      [this.planting, on, lookedAt, alive],
    );
  }

  /** Ends the lives of those found dead, which puts them in the queue again. */
  async requeue(): Promise<void> {
    await this.backend.sql(
      `with ended as (
         insert into tree_lives (tree_id, life, planting_id, project_slug, planted_on, species, found_dead_on)
         select id, life, planting_id, project_slug, planted_on, species, seen_on from trees
         where id = any ($1) and condition = 'dead' and planted_on is not null for update
         returning tree_id)
       update trees set life = life + 1, planting_id = null, planted_on = null, species = null, condition = null,
         seen_on = null
       where id in (select tree_id from ended)`,
      [this.ids],
    );
  }

  async replant(ids: string[], on: string): Promise<void> {
    const planting = randomUUID();
    await this.backend.sql('insert into plantings (id, project_slug, notified_at) values ($1, $2, now())', [
      planting,
      this.project,
    ]);
    await this.plant(ids, 'Encino', on, planting);
  }

  async tree(index: number): Promise<TreeRow> {
    const { data } = await this.backend.visitor.rpc('find_tree', { tree_id: this.ids[index] }).throwOnError();
    return foundTreeRow.parse(data);
  }

  async figures(): Promise<ProjectFiguresRow> {
    const { data } = await this.backend.visitor
      .rpc('project_figures', { project: this.project })
      .throwOnError();
    return projectFiguresRow.parse(data);
  }

  /** Of its first planting. */
  async survival(): Promise<Survival | null> {
    return (await this.figures()).plantings.at(-1)!.survival;
  }
}
