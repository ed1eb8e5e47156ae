import type { Desk } from '../port/api.ts';
import { DeskError } from '../port/errors.ts';
import type { FieldEntry } from '../port/field.ts';
import { MEMBER } from '../storybook/desk.fixtures.ts';
import { parcelOf, phoneWith, planting } from '../views/field/phone.fixtures.ts';
import { Courier } from './Courier.ts';
import { Outbox } from './Outbox.ts';
import { Shelf } from './Shelf.ts';

const FAULT = new DeskError('unreachable', { status: 500 });

function queueOf(treeIds: string[], signedIn = MEMBER.email) {
  const device = phoneWith({
    parcels: treeIds.map((treeId) => parcelOf({ ...planting, treeId }, { photos: ['photo'] })),
  })();
  const { store } = device.field!;
  const outbox = new Outbox(new Shelf(store), device.photos);
  const send = jest.fn().mockResolvedValue({ heldBecause: null });
  const desk = { field: { send }, session: { remembered: () => ({ email: signedIn }) } } as unknown as Desk;
  const courier = new Courier(outbox, { desk, member: MEMBER.email, onArrival() {}, onFailure() {} });
  const after = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) await courier.send();
    return outbox.state().parcels.map(({ status }) => status);
  };
  return { store, outbox, send, after };
}

test.each([FAULT, new DeskError('unreadable_answer')])(
  'a record that keeps getting %s is stepped over with its tree, and goes by itself later',
  async (error) => {
    const { send, after } = queueOf(['A', 'A', 'B']);
    send.mockImplementation(async ({ key }: FieldEntry) =>
      key === '0' ? Promise.reject(error) : { heldBecause: null },
    );
    expect(await after(2)).toEqual(['waiting', 'waiting', 'waiting']);
    expect(await after(1)).toEqual(['waiting', 'waiting', 'sent']);
    send.mockResolvedValue({ heldBecause: 'a_newer_reason' });
    expect(await after(1)).toEqual(['held', 'held', 'sent']);
  },
);

test('a long outage refuses nothing, and all goes when it ends', async () => {
  const { send, after } = queueOf(['A', 'B', 'C']);
  send.mockRejectedValue(FAULT);
  expect(await after(12)).toEqual(['waiting', 'waiting', 'waiting']);
  send.mockResolvedValue({ heldBecause: null });
  expect(await after(1)).toEqual(['sent', 'sent', 'sent']);
});

test('a store that is down for a while pauses the queue', async () => {
  const { store, outbox, after } = queueOf(['A', 'B']);
  await outbox.load();
  const working = { ...store };
  const lost = () => Promise.reject(new Error('UnknownError'));
  Object.assign(store, { read: lost, list: lost, write: lost });
  expect(await after(1)).toEqual(['waiting', 'waiting']);
  Object.assign(store, working);
  expect(await after(1)).toEqual(['sent', 'sent']);
});

test("nothing goes with the login of another tab's member", async () => {
  const { send, after } = queueOf(['A'], 'beto@example.org');
  expect(await after(1)).toEqual(['waiting']);
  expect(send).not.toHaveBeenCalled();
});
