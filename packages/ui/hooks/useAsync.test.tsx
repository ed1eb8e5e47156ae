import { answerOf, dataOf } from '@arbolitos/domain/donations/answer.ts';
import { Failure } from '@arbolitos/domain/failure.ts';
import { act, renderHook } from '@testing-library/react';
import { useAsync } from './useAsync.ts';

function held() {
  const call = {
    load: jest.fn(() => new Promise((resolve, reject) => Object.assign(call, { resolve, reject }))),
  };
  return call;
}

test('a late answer to an earlier load is neither shown nor reported', async () => {
  const [first, second, third] = [held(), held(), held()];
  const onFailure = jest.fn();
  const { result, rerender } = renderHook(({ load }) => useAsync(load, onFailure), { initialProps: first });
  rerender(second);
  rerender(third);
  await act(async () => third.resolve('third'));
  await act(async () => (first.resolve('first'), second.reject(new Error('late'))));
  expect(result.current.state).toEqual({ status: 'ready', data: 'third' });
  expect(onFailure).not.toHaveBeenCalled();

  rerender(held());
  expect(result.current.state).toEqual({ status: 'loading' });
});

test('a failed load is reported once, and can be tried again', async () => {
  const call = held();
  const onFailure = jest.fn();
  const { result } = renderHook(() => useAsync(call.load, onFailure));
  await act(async () => call.reject(new Error('no signal')));
  expect(result.current.state).toEqual({ status: 'failed' });
  act(() => result.current.retry());
  expect(result.current.state).toEqual({ status: 'loading' });
  await act(async () => call.resolve(1));
  expect(result.current.state).toEqual({ status: 'ready', data: 1 });
  expect(onFailure).toHaveBeenCalledTimes(1);
});

test('a double click calls once, and a refusal crosses a public callback with its details', async () => {
  const call = held();
  const { result } = renderHook(() => useAsync());
  const click = () => void result.current.run(() => dataOf(answerOf(call.load())));
  act(() => (click(), click()));
  expect(call.load).toHaveBeenCalledTimes(1);
  expect(result.current.isBusy).toBe(true);
  await act(async () => call.reject(new Failure('rate_limited', { limit: 5 })));
  expect(result.current).toMatchObject({
    isBusy: false,
    failure: { code: 'rate_limited', details: { limit: 5 } },
  });
});

test('a callback that throws is logged, and counts as unreachable', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation();
  const fault = new TypeError('a bug');
  const { result } = renderHook(() => useAsync());
  await act(() => result.current.run(() => dataOf(answerOf(Promise.reject(fault)))));
  expect(result.current.failure.code).toBe('unreachable');
  expect(logged).toHaveBeenCalledWith(fault);
});
