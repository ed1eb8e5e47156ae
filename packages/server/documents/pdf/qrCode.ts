import QRCode from 'qrcode';
import { rectangle, type Point, type Shape } from './drawing.ts';

/** One path, so that no viewer shows seams between the squares. Leave four squares of paper around it. */
export function qrCode(text: string, [left, top]: Point, side: number): Shape {
  const { modules } = QRCode.create(text, { errorCorrectionLevel: 'M' });
  const square = Number((side / modules.size).toFixed(2));
  const path = [...modules.data].map((isDark, index) => {
    const [column, row] = [index % modules.size, Math.floor(index / modules.size)];
    return isDark ? rectangle(left + column * square, top + row * square, square, square) : '';
  });
  return { path: path.join(''), fill: 'forest' };
}
