const MARK =
  '<circle cx="20" cy="20" r="20" fill="#b5651d"/><rect x="48" y="12" width="72" height="16" rx="8"/>';

const svg = (text: string): File => new File([text], 'logo.svg', { type: 'image/svg+xml' });

/** A mark of 3 by 1, in the middle of a large sheet. */
async function sheet(type: string): Promise<File> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 3600, height: 2400 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  if (type === 'image/jpeg') Object.assign(context, { fillStyle: 'white' }).fillRect(0, 0, 3600, 2400);
  Object.assign(context, { fillStyle: 'teal' }).fillRect(640, 800, 2400, 800);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type));
  return new File([blob ?? ''], 'logo', { type });
}

export const whiteLogo = (): File =>
  svg(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><rect width="9" height="3" fill="white"/></svg>',
  );

/** Logos of 3 by 1, as companies send them. */
export const sentLogos = async (): Promise<File[]> => [
  ...(await Promise.all(['image/png', 'image/jpeg', 'image/webp'].map(sheet))),
  svg(`<svg width="120" height="40">${MARK}</svg>`),
  svg(`\uFEFF<?xml version="1.0"?>\r\n<!-- ${'Exported. '.repeat(40)}-->
    <!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
    <svg xmlns="&ns;" width="100%" viewBox="-40 -80 200 200">
      <switch><foreignObject requiredExtensions="urn:example" width="1" height="1"/><g>${MARK}</g></switch>
    </svg>`),
];
