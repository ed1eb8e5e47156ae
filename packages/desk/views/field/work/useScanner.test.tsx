import { act, render } from '@testing-library/react';
import { useScanner } from './useScanner.ts';

const mockPhone = { openCamera: async () => ({ getTracks: () => [], getVideoTracks: () => [] }) };
let mockInView: string | undefined = 'tag';
jest.mock('../../../offline/OutboxProvider.tsx', () => ({ useOffline: () => ({ phone: mockPhone }) }));
jest.mock('../../trees/readCode.ts', () => ({ readCodeOn: async () => mockInView }));

test('a tag in view is read once, and again after an undo or after it left the view', async () => {
  jest.useFakeTimers();
  jest
    .spyOn(HTMLCanvasElement.prototype, 'getContext')
    .mockReturnValue({ canvas: {}, drawImage() {} } as never);
  jest.spyOn(HTMLMediaElement.prototype, 'play').mockResolvedValue();
  jest.spyOn(HTMLVideoElement.prototype, 'videoWidth', 'get').mockReturnValue(640);
  const onCode = jest.fn();
  function Camera({ attempt }: { attempt: number }) {
    const { video } = useScanner(onCode, attempt);
    return <video ref={video} muted />;
  }
  const readsWith = async (inView?: string) => {
    mockInView = inView;
    await act(() => jest.advanceTimersByTimeAsync(2000));
    return onCode.mock.calls.length;
  };
  const { rerender } = render(<Camera attempt={0} />);
  expect(await readsWith('tag')).toBe(1);
  rerender(<Camera attempt={1} />);
  expect([await readsWith('tag'), await readsWith(), await readsWith('tag')]).toEqual([2, 2, 3]);
  jest.useRealTimers();
});
