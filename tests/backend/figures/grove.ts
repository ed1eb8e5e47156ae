import { forestPageRow, type ForestPageRow } from '@arbolitos/domain/forests/shapes.ts';
import { randomUUID } from 'node:crypto';
import { expect, type TestBackend } from '../../support/backend.ts';

/** Counted from the rows, apart from the database's own check, so that each is a test of the other. */
const PLAIN_COUNT = `
  with own as (
    select trees.*, donation_id, email, public_name, donor_type
    from trees join payments on payments.id = payment_id join donations on donations.id = donation_id
    where forest_id = $1 and voided_at is null)
  select count(*)::integer as trees, count(distinct donation_id)::integer as gifts,
    count(*) filter (where life > 1 or planted_on is not null)::integer as planted, count(planted_on)::integer as standing,
    array(
      select count(*)::integer from own where public_name is not null
      group by email, private.name_key(public_name), donor_type order by 1 desc limit 5) as largest
  from own`;

/** An unlisted campaign of a test's own. */
export class Grove {
  readonly id = randomUUID();
  readonly slug = this.id;

  constructor(private readonly backend: TestBackend) {}

  async open(): Promise<this> {
    await this.backend.sql(
      `insert into forests (id, slug, kind, title, goal) values ($1, $2, 'campaign', 'Un bosque', 100)`,
      [this.id, this.slug],
    );
    return this;
  }

  /** Moves a donation here. */
  async take(donationId: string): Promise<void> {
    await this.backend.sql('update donations set forest_id = $1 where id = $2', [this.id, donationId]);
  }

  async page(): Promise<ForestPageRow> {
    const { data } = await this.backend.visitor.rpc('forest_page', { slug: this.slug }).throwOnError();
    return forestPageRow.parse(data);
  }

  async expectToMatchItsRows(when: string): Promise<void> {
    const { trees, gifts, planted, largestGivers } = await this.page();
    const spots = planted ? [...planted.map.points, ...planted.map.unplaced] : [];
    const shown = {
      trees,
      gifts,
      planted: planted?.trees ?? 0,
      standing: spots.reduce((sum, spot) => sum + spot.trees, 0),
      largest: largestGivers.map((giver) => giver.trees),
    };
    expect([shown], when).toEqual(await this.backend.sql(PLAIN_COUNT, [this.id]));
  }
}
