import { dayInMexico } from '@arbolitos/domain/dates.ts';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { DETAILS, expect, giftOf, refusal, test, wanted } from '../backend/desk/support.ts';
import { Grove } from '../backend/figures/grove.ts';
import { uniqueEmail } from '../support/backend.ts';

const SEED = 2003;
const ROUNDS = 30;
const AT_ONCE = 6;
const GIFTS = 3;

/** Counted from the rows, apart from the database's own check, so that each is a test of the other. */
const DISAGREEMENTS = `
  with paid as (
    select p.*, d.tree_price, (select count(*) from trees where payment_id = p.id and voided_at is null) as standing
    from payments p join donations d on d.id = p.donation_id)
  select 'trees against net' as broken from paid where accepted and standing <> least(trees_bought, net / tree_price)
  union all select 'payment total' from paid where standing <> tree_count
  union all select 'donation total' from donations d
    where tree_count <> (select coalesce(sum(standing), 0) from paid where donation_id = d.id)
  union all select 'leaderboard' where (select sum(trees) from donor_totals)
    <> (select sum(tree_count) from donations where public_name is not null)
  union all select 'balance' from gift_codes
    where amount - balance - taken_back <> (select coalesce(sum(net), 0) from payments where gift_code = code)
  union all select 'waiting in a closed planting' from trees join plantings on plantings.id = planting_id
    where planted_on is null and voided_at is null and notified_at is not null`;

test('after random operations that overlap, trees follow the money and totals follow the rows', async ({
  desk,
  world,
  backend,
}) => {
  const donor = { email: uniqueEmail(), firstName: 'Ana', lastName: 'Ruiz' };
  const listing = { publicName: 'Ana', donorType: 'person' } as const;
  const pledge = { kind: 'tree', treeCount: 20 } as const;
  const giftCode = await world.newGiftCode(1_000_000);
  const groves = await Promise.all([new Grove(backend).open(), new Grove(backend).open()]);
  const forest = groves[0].slug;
  const cards = [];
  const transfers = [];
  const plantings = [];
  const giveByCard = async () => cards.push(await world.donate({ donor, listing, pledge, forest }));
  const giveByTransfer = async () =>
    transfers.push(await desk.donations.record(giftOf({ ...donor, listing, pledge })));
  // Enough trees that a planting is still at work when the other operations arrive.
  await desk.donations.record(giftOf({ pledge: { kind: 'tree', treeCount: 2000 } }));
  for (let count = 0; count < GIFTS; count++) await Promise.all([giveByCard(), giveByTransfer()]);

  const recent = (list: unknown[], pick: number) => list.at(-1 - (pick % Math.min(GIFTS, list.length || 1)));
  const planting = (pick: number) => recent(plantings, pick)?.id ?? randomUUID();
  const replant = async (start: (order) => Promise<unknown>) => {
    const planted = await start(wanted(3000));
    plantings.push(planted);
    return planted;
  };
  const operations: ((pick: number) => Promise<unknown>)[] = [
    giveByCard,
    giveByTransfer,
    () =>
      world.start({ method: 'gift', giftCode, donor, listing, forest }).then(async (gift) => {
        const { confirmationId } = await world.receipt(gift);
        return desk.donations.cancel((await desk.donations.list({ search: confirmationId })).items[0]!.id);
      }),
    // The stand-in refuses to refund what is already refunded, as Stripe does.
    (pick) =>
      world.stripe
        .refund(recent(cards, pick).checkoutId, { centavos: 3_500 * (1 + (pick % 7)) })
        .catch(String),
    (pick) => world.stripe.refund(recent(cards, pick).checkoutId).catch(String),
    (pick) => world.stripe.failRefund(recent(cards, pick).checkoutId).catch(String),
    (pick) => desk.donations.cancel(recent(transfers, pick).id),
    (pick) =>
      desk.donations.setRepayment!(recent(transfers, pick).payments[0].id, {
        amount: 3_500 * (pick % 10),
        repaidOn: dayInMexico(new Date()),
      }),
    (pick) =>
      desk.donations.correctGift!(recent(transfers, pick).id, {
        ...giftOf(),
        ...listing,
        treeNames: [],
        amount: 3_500 * (10 + (pick % 20)),
      }),
    (pick) => desk.donations.setPublicNameHidden(recent(transfers, pick).id, pick % 2 === 0),
    (pick) =>
      desk.donations.correct(recent(transfers, pick).id, {
        ...donor,
        dedication: null,
        email: pick % 2 ? donor.email : uniqueEmail(),
      }),
    (pick) => groves[pick % 2]!.take(recent(transfers, pick).id),
    () => replant((order) => desk.plantings.record(order, DETAILS)),
    () => replant((order) => desk.plantings.record(order, DETAILS)).then(({ id }) => desk.plantings.undo(id)),
    () => replant(desk.plantings.reserve).then(({ id }) => desk.plantings.plantReserved(id, DETAILS)),
    (pick) => desk.plantings.undo(planting(pick)),
    (pick) => desk.plantings.undo(planting(pick)).then(() => desk.plantings.release(planting(pick))),
    (pick) =>
      desk.plantings.record(wanted(5 + (pick % 20)), DETAILS).then(({ id }) => desk.plantings.notify(id)),
  ];

  const round = fc.array(fc.tuple(fc.constantFrom(...operations), fc.nat(1000)), {
    minLength: AT_ONCE,
    maxLength: AT_ONCE,
  });
  for (const [number, steps] of fc.sample(round, { seed: SEED, numRuns: ROUNDS, unbiased: true }).entries()) {
    const outcomes = await Promise.all(steps.map(([operation, pick]) => refusal(operation(pick))));
    // A deadlock reads as `unreachable`. Any other refusal is one that staff could meet and understand.
    expect(
      outcomes.filter((code) => code === 'unreachable' || /Error/.test(code)),
      `round ${number}`,
    ).toEqual([]);
    expect(await backend.sql(DISAGREEMENTS), `round ${number}`).toEqual([]);
    for (const grove of groves) await grove.expectToMatchItsRows(`round ${number}`);
  }
  expect((await backend.service.rpc('check_invariants').throwOnError()).data).toEqual({});
});
