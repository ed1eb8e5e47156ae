import { create } from 'qrcode';

declare global {
  interface Window {
    /** What the stand-in camera points at: the rows of a QR code, or nothing. */
    tagInView?: number[][];
  }
}

/** Runs in the page, before its scripts. Gives it a camera whose picture is a canvas. */
export function installCamera(): void {
  if (!navigator.mediaDevices) return;
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  navigator.mediaDevices.getUserMedia = async () => {
    const context = canvas.getContext('2d')!;
    const stream = canvas.captureStream();
    const timer = setInterval(() => {
      if (!stream.active) clearInterval(timer);
      context.fillStyle = '#ccc';
      context.fillRect(0, 0, 1280, 720);
      context.fillStyle = '#222';
      window.tagInView?.forEach((row, y) =>
        row.forEach((isDark, x) => isDark && context.fillRect(460 + x * 9, 190 + y * 9, 9, 9)),
      );
    }, 100);
    return stream;
  };
}

/** Runs in the page. */
export function pointCameraAt(tag?: number[][]): void {
  window.tagInView = tag;
}

/** The code that is printed on a tree's tag. */
export const tagLink = (treeId: string): string => `https://example.org/mis-arbolitos?id=${treeId}`;

export function tagOf(treeId: string): number[][] {
  const { size, data } = create(tagLink(treeId)).modules;
  return Array.from({ length: size }, (_, row) => [...data.slice(row * size, (row + 1) * size)]);
}
