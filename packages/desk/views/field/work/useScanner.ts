import { useEffect, useRef, useState, type RefObject } from 'react';
import { useOffline } from '../../../offline/OutboxProvider.tsx';
import { readCodeOn } from '../../trees/readCode.ts';
import { drawFrame } from './drawFrame.ts';
import { useIsVisible } from './useIsVisible.ts';

const LOOK_EVERY_MS = 150;
/** Digging the next hole takes minutes, and the battery has to last the day. */
const AWAKE_MS = 60_000;
/** After so many looks with no code, the last one has left the view. */
const LOOKS_TO_FORGET = 10;
/** The side, in pixels, of the square that is searched. */
const SIDE = 640;

export type CameraState = 'opening' | 'aim' | 'asleep' | 'refused' | 'missing';

type Reader = (video: HTMLVideoElement) => Promise<string | undefined>;

declare const BarcodeDetector: new (options: { formats: string[] }) => {
  detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]>;
};

/** One for all trees, so that a day's work leaves no heap of them. */
let canvas: HTMLCanvasElement | undefined;

/** The phone's own reader where it has one. Some have it and find nothing, so ours takes every third look. */
function createReader(): Reader {
  canvas ??= Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  const ours: Reader = async (video) => {
    if (!context) return undefined;
    await drawFrame(video, context);
    return readCodeOn(context);
  };
  try {
    const detector = new BarcodeDetector({ formats: ['qr_code'] });
    let looks = 0;
    return async (video) => (++looks % 3 === 0 ? ours(video) : (await detector.detect(video))[0]?.rawValue);
  } catch {
    return ours;
  }
}

interface Scanner {
  video: RefObject<HTMLVideoElement>;
  state: CameraState;
  wake(): void;
}

/** Runs the camera while the page is on show, and tells of a code once for each `attempt` while it stays in view. */
export function useScanner(onCode: (text: string) => void, attempt: number): Scanner {
  const { phone } = useOffline();
  const isVisible = useIsVisible();
  const video = useRef<HTMLVideoElement>(null);
  const latestOnCode = useRef(onCode);
  useEffect(() => void (latestOnCode.current = onCode));
  const lastText = useRef<string>();
  useEffect(() => void (lastText.current = undefined), [attempt]);
  const [state, setState] = useState<CameraState>('opening');
  const isOn = isVisible && (state === 'opening' || state === 'aim');

  useEffect(() => {
    const element = video.current;
    if (!isOn || !element) return;
    let isRunning = true;
    let stream: MediaStream | undefined;
    let emptyLooks = 0;
    lastText.current = undefined;
    const release = (): void => stream?.getTracks().forEach((track) => track.stop());
    const sleep = setTimeout(() => setState('asleep'), AWAKE_MS);
    const read = createReader();

    const look = async (): Promise<void> => {
      const text = element.videoWidth ? await read(element).catch(() => undefined) : undefined;
      if (!isRunning) return;
      emptyLooks = text ? 0 : emptyLooks + 1;
      if (emptyLooks >= LOOKS_TO_FORGET) lastText.current = undefined;
      if (text && text !== lastText.current) latestOnCode.current((lastText.current = text));
      setTimeout(() => isRunning && look(), LOOK_EVERY_MS);
    };
    const start = async (): Promise<void> => {
      stream = await phone.openCamera();
      if (!isRunning) return release();
      element.srcObject = stream;
      // As when another app takes the camera.
      stream.getVideoTracks()[0]?.addEventListener('ended', () => isRunning && setState('asleep'));
      await element.play();
      if (!isRunning) return;
      setState('aim');
      await look();
    };
    start().catch((error: { name?: string }) => {
      if (isRunning) setState(error.name === 'NotAllowedError' ? 'refused' : 'missing');
    });
    return () => {
      isRunning = false;
      clearTimeout(sleep);
      release();
      element.srcObject = null;
    };
  }, [phone, isOn]);

  return { video, state, wake: () => setState('opening') };
}
