export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const CELL = 8;
/** What is shown around a change, so that it can be recognised. */
const MARGIN = 32;
const SMALLEST = { width: 240, height: 96 };
const MAX_REGIONS = 12;

function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

const areNear = (a: Box, b: Box, gap: number): boolean =>
  a.x < b.x + b.width + gap &&
  b.x < a.x + a.width + gap &&
  a.y < b.y + b.height + gap &&
  b.y < a.y + a.height + gap;

function joinNear(boxes: Box[], gap: number): Box[] {
  const joined: Box[] = [];
  for (let box of boxes) {
    const isNear = (other: Box): boolean => areNear(box, other, gap);
    for (let at = joined.findIndex(isNear); at >= 0; at = joined.findIndex(isNear))
      box = union(box, joined.splice(at, 1)[0]!);
    joined.push(box);
  }
  return joined;
}

function widen(start: number, length: number, smallest: number, limit: number): [number, number] {
  const wider = Math.min(Math.max(length + 2 * MARGIN, smallest), limit);
  return [Math.max(0, Math.min(Math.floor(start + (length - wider) / 2), limit - wider)), wider];
}

/** The separate places that hold a marked pixel, from the top down. `marks` has one byte for each pixel. */
export function regionsOf(marks: Uint8Array, width: number, height: number): Box[] {
  const columns = Math.ceil(width / CELL);
  const cells = new Uint8Array(columns * Math.ceil(height / CELL));
  for (let at = marks.indexOf(1); at >= 0; at = marks.indexOf(1, at + 1))
    cells[Math.floor(at / width / CELL) * columns + Math.floor((at % width) / CELL)] = 1;

  let boxes: Box[] = [];
  cells.forEach((isMarked, cell) => {
    if (!isMarked) return;
    boxes.push({
      x: (cell % columns) * CELL,
      y: Math.floor(cell / columns) * CELL,
      width: CELL,
      height: CELL,
    });
  });
  let gap = 2 * MARGIN;
  do {
    boxes = joinNear(boxes, gap);
    gap = Math.ceil(gap * 1.25);
  } while (boxes.length > MAX_REGIONS);

  const framed = boxes.map((box) => {
    const [x, wide] = widen(box.x, box.width, SMALLEST.width, width);
    const [y, high] = widen(box.y, box.height, SMALLEST.height, height);
    return { x, y, width: wide, height: high };
  });
  return joinNear(framed, 0).sort((a, b) => a.y - b.y || a.x - b.x);
}
