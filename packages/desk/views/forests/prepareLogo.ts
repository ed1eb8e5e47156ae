import { LOGO_LONGEST_SIDE, PHOTO_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { openAsImage, withPicture, type Picture } from '../../kit/pictures.ts';
import { DeskError } from '../../port/errors.ts';
import { inkedBox } from './inkedBox.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** It is drawn larger than it is stored, so that it stays sharp once its margins are cut off. */
const WORKING_SIDE = LOGO_LONGEST_SIDE * 3;

/** The file as an SVG drawing, if it is one. */
async function readSvg(file: Blob): Promise<SVGSVGElement | null> {
  if (!/^\s*</.test(await file.slice(0, 256).text())) return null;
  const text = (await file.text()).trimStart();
  // One that was copied out of a web page names no namespace.
  const whole = /\sxmlns\s*=/.test(text) ? text : text.replace(/<svg\b/, `<svg xmlns="${SVG_NAMESPACE}"`);
  const parsed = new DOMParser().parseFromString(whole, 'image/svg+xml');
  const root = parsed.documentElement;
  return root instanceof SVGSVGElement && !parsed.querySelector('parsererror') ? root : null;
}

/** Opened as a picture, in which no script runs and nothing is fetched. */
async function openSvg(svg: SVGSVGElement): Promise<Picture> {
  const open = (): Promise<HTMLImageElement> =>
    openAsImage(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' }));
  // Illustrator adds one, and a browser refuses to read back a canvas on which it was drawn.
  for (const foreign of svg.querySelectorAll('foreignObject')) foreign.remove();
  if (!svg.viewBox.baseVal?.width) {
    const { width, height } = await open();
    svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  }
  const { width, height } = svg.viewBox.baseVal;
  const scale = WORKING_SIDE / Math.max(width, height);
  svg.setAttribute('width', String(Math.ceil(width * scale)));
  svg.setAttribute('height', String(Math.ceil(height * scale)));
  return open();
}

function drawPart(
  source: Picture | HTMLCanvasElement,
  part: { left: number; top: number; width: number; height: number },
  longestSide: number,
): CanvasRenderingContext2D {
  const scale = Math.min(1, longestSide / Math.max(part.width, part.height));
  const width = Math.max(1, Math.round(part.width * scale));
  const height = Math.max(1, Math.round(part.height * scale));
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new DeskError('too_large');
  // eslint-disable-next-line site/in-every-browser -- A browser that lacks it ignores it.
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, part.left, part.top, part.width, part.height, 0, 0, width, height);
  return context;
}

async function trimmedPng(picture: Picture): Promise<Blob> {
  const whole = drawPart(
    picture,
    { left: 0, top: 0, width: picture.width, height: picture.height },
    WORKING_SIDE,
  );
  const box = inkedBox(whole.getImageData(0, 0, whole.canvas.width, whole.canvas.height));
  if (!box) throw new DeskError('invalid');
  const { canvas } = drawPart(whole.canvas, box, LOGO_LONGEST_SIDE);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new DeskError('too_large');
  return png;
}

/** A small PNG that keeps its transparency and loses its margins. Refused as `invalid` if nothing of it shows on white. */
export async function prepareLogo(file: Blob): Promise<Blob> {
  if (file.size > PHOTO_MAX_BYTES) throw new DeskError('too_large');
  const svg = await readSvg(file);
  return svg ? trimmedPng(await openSvg(svg)) : withPicture(file, trimmedPng);
}
