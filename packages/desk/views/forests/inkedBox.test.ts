import { inkedBox } from './inkedBox.ts';

const PIXELS: Record<string, number[]> = {
  '.': [0, 0, 0, 0],
  w: [252, 255, 250, 255],
  y: [255, 255, 0, 255],
};

const drawn = (...rows: string[]) => ({
  width: rows[0]!.length,
  height: rows.length,
  data: Uint8ClampedArray.from([...rows.join('')].flatMap((pixel) => PIXELS[pixel]!)),
});

test('transparent and white margins are left out', () => {
  expect(inkedBox(drawn('.www', '..y.', '.yw.', 'w...'))).toEqual({ left: 1, top: 1, width: 2, height: 2 });
});

test('a white logo has no box', () => expect(inkedBox(drawn('.w', 'w.'))).toBeNull());
