import { SaxesParser } from 'saxes';

export interface Cfdi {
  /** The receiver's. */
  rfc: string;
  /** In hundredths of `currency`. */
  total: number;
  currency: string;
  isIncome: boolean;
  /** The "folio fiscal", which a CFDI gets when it is stamped. */
  id: string | null;
  /** The day of issue. A CFDI states the issuer's local time, with no zone. */
  issuedOn: string | null;
  /** It sums up a period's income from the general public. */
  isGlobal: boolean;
  /** The folios of the CFDIs that it says it replaces. */
  replaces: string[];
  /** What else it says of the receiver. */
  details: { postalCode?: string; regime?: string; use?: string };
}

type Attributes = Partial<Record<string, string>>;

const DECIMAL = /^\d{1,13}(?:\.\d+)?$/;
const DAY = /^\d{4}-\d\d-\d\d/;
/** In the SAT's catalogue of relations between CFDIs. */
const SUBSTITUTION = '04';

/** By path, without prefixes: each program picks its own, and an addendum may have a `Receptor` too. */
function parse(xml: string): { found: Map<string, Attributes>; replaces: string[] } {
  const replaces: string[] = [];
  const found = new Map<string, Attributes>();
  const path: string[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    // Nothing deeper is read, and joining a path costs as much as it is long.
    if (path.push(name.slice(name.indexOf(':') + 1)) > 3) return;
    found.set(path.join('/'), attributes);
    const relation = path[2] === 'CfdiRelacionado' && found.get('Comprobante/CfdiRelacionados')?.TipoRelacion;
    if (relation === SUBSTITUTION && attributes.UUID) replaces.push(attributes.UUID.trim().toUpperCase());
  });
  parser.on('closetag', () => path.pop());
  try {
    parser.write(xml).close();
  } catch {
    found.clear();
  }
  return { found, replaces };
}

/** Null for what is not a whole CFDI. It does not verify the seal, or ask the tax authority. */
export function readCfdi(bytes: Uint8Array): Cfdi | null {
  const { found, replaces } = parse(new TextDecoder().decode(bytes).trimStart());
  const read = (path: string, name: string): string | undefined =>
    found.get(path)?.[name]?.trim().toUpperCase();
  const rfc = read('Comprobante/Receptor', 'Rfc');
  const total = read('Comprobante', 'Total') ?? '';
  if (!rfc || !DECIMAL.test(total)) return null;
  const [day = ''] = DAY.exec(read('Comprobante', 'Fecha') ?? '') ?? [];
  return {
    rfc: rfc.normalize('NFC'),
    total: Math.round(Number(total) * 100),
    currency: read('Comprobante', 'Moneda') ?? 'MXN',
    isIncome: (read('Comprobante', 'TipoDeComprobante') ?? 'I') === 'I',
    id: read('Comprobante/Complemento/TimbreFiscalDigital', 'UUID') || null,
    issuedOn: Number.isNaN(Date.parse(day)) ? null : day,
    isGlobal: found.has('Comprobante/InformacionGlobal'),
    replaces,
    details: {
      postalCode: read('Comprobante/Receptor', 'DomicilioFiscalReceptor'),
      regime: read('Comprobante/Receptor', 'RegimenFiscalReceptor'),
      use: read('Comprobante/Receptor', 'UsoCFDI'),
    },
  };
}
