/** For an address that a person opens in a browser. */

/** The name comes from `content/`, and a header holds only ASCII. */
function attachment(name: string): string {
  return /^[\w.-]+$/.test(name)
    ? `attachment; filename="${name}"`
    : `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
}

export function pdfDownload(pdf: Uint8Array<ArrayBuffer>, name: string): Response {
  // Given the bytes themselves, a response would copy them.
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      stream.enqueue(pdf);
      stream.close();
    },
  });
  return new Response(body, {
    headers: {
      'Content-Length': String(pdf.length),
      'Content-Type': 'application/pdf',
      'Content-Disposition': attachment(`${name}.pdf`),
      'Cache-Control': 'no-store',
    },
  });
}

/** Not HTML, which hosted functions do not serve. */
export function plainText(text: string, status: number): Response {
  return new Response(text, {
    status,
    headers: { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' },
  });
}
