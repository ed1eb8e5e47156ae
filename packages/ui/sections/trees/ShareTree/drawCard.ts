import { theme, themeVariables } from '../../../tokens/theme.ts';

export interface TreeCard {
  id: string;
  name: string;
  /** Its species and project. */
  line: string;
  /** When the photo was taken, or that the picture is a drawing. */
  caption?: string;
  photoUrl?: string;
}

/** Upright, as chat applications and feeds show a picture whole. */
const WIDTH = 1080;
const HEIGHT = 1350;
const PICTURE_HEIGHT = 1010;
const MARGIN = 72;
const { color, font } = theme;

/** A drawing on the page, as a file that no longer needs the page's colours. */
function fileOfDrawing(drawing: SVGElement): string {
  const copy = drawing.cloneNode(true) as SVGElement;
  copy.setAttribute('style', themeVariables());
  for (const side of ['width', 'height']) copy.setAttribute(side, String(WIDTH));
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}

async function loadPicture(source: string): Promise<HTMLImageElement> {
  const picture = new Image();
  // Otherwise the browser would not let the canvas be read.
  picture.crossOrigin = 'anonymous';
  picture.src = source;
  await picture.decode();
  return picture;
}

function drawPicture(pen: CanvasRenderingContext2D, picture: HTMLImageElement): void {
  const scale = Math.max(WIDTH / picture.width, PICTURE_HEIGHT / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  pen.drawImage(picture, (WIDTH - width) / 2, (PICTURE_HEIGHT - height) / 2, width, height);
  pen.fillStyle = color.forest;
  pen.fill(
    new Path2D(`M0 ${PICTURE_HEIGHT - 30}c120-40 250-36 390 0s300 34 430 6 190-24 260-10V${HEIGHT}H0z`),
  );
}

function drawWords(pen: CanvasRenderingContext2D, card: TreeCard, site: string): void {
  const room = WIDTH - 2 * MARGIN;
  /** Makes the letters smaller until they fit, and gives their width. */
  function fit(text: string, size: number, face: string, weight: number, most = room): number {
    pen.font = `${weight} ${size}px ${face}`;
    pen.font = `${weight} ${Math.min(size, (size * most) / pen.measureText(text).width)}px ${face}`;
    return pen.measureText(text).width;
  }
  function write(text: string, fill: string, x: number, y: number): void {
    pen.fillStyle = fill;
    pen.fillText(text, x, y);
  }

  fit(card.name, 104, font.display, 600);
  write(card.name, color.paper, MARGIN, 1135);
  fit(card.line, 44, font.text, 400);
  write(card.line, color.paper, MARGIN, 1205);
  fit(site, 34, font.text, 800);
  write(site, color.lemon, MARGIN, 1290);

  if (card.caption) {
    const width = fit(card.caption, 30, font.text, 700);
    pen.fillStyle = color.white;
    pen.fill(new Path2D(`M${WIDTH - MARGIN} 40a28 28 0 0 1 0 56h${-width}a28 28 0 0 1 0-56z`));
    write(card.caption, color.ink, WIDTH - MARGIN - width, 79);
  }

  const width = fit(card.id, 40, font.text, 800, room / 2);
  pen.translate(WIDTH - MARGIN - width - 100, 950);
  pen.rotate(-0.07);
  pen.fillStyle = color.lemon;
  pen.fill(new Path2D(`M0 0l40-42h${width + 64}v84H40zM32 0a8 8 0 1 0 0-.1z`), 'evenodd');
  write(card.id, color.forest, 72, 14);
}

/** A JPEG of the tree with its name and ID. It rejects when there is no picture to draw it from. */
export async function drawCard(card: TreeCard, site: string, drawing?: SVGElement | null): Promise<File> {
  const source = card.photoUrl ?? (drawing && fileOfDrawing(drawing));
  if (!source) throw new Error('The tree has no picture.');
  const [picture] = await Promise.all([
    loadPicture(source),
    document.fonts.load(`600 1em ${font.display}`, card.name).catch(() => undefined),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw.');
  drawPicture(pen, picture);
  drawWords(pen, card, site);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', 0.88));
  if (!blob) throw new Error('This browser made no picture.');
  return new File([blob], `${card.id.replace(/[^\w-]/g, '_')}.jpg`, { type: blob.type });
}
