import type { CfdiDropDesk, CfdiRequest } from '../port/cfdiDrop.ts';
import { taxReceipt } from './records.fixtures.ts';

/** A monthly donor's request for the payment of a day. */
export function cfdiRequest(day: string, changes: Partial<CfdiRequest> = {}): CfdiRequest {
  return {
    ...taxReceipt,
    paymentId: day,
    paymentNumber: Date.parse(day),
    paidAt: `${day}T18:00:00Z`,
    state: 'requested',
    version: 'asked',
    cfdiId: null,
    filesKey: null,
    mail: null,
    unrequestedAt: [],
    ...changes,
  };
}

export const folioOf = (number: number): string =>
  `5FB2822E-396D-4725-8521-${String(number).padStart(12, '0')}`;

/** A stamped CFDI for `cfdiRequest`'s donor and amount. */
export function cfdiXml(
  number: number,
  day: string,
  { rfc = taxReceipt.rfc, total = '130.00' } = {},
): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<cfdi:Comprobante xmlns:cfdi="http://www.sat.gob.mx/cfd/4" Fecha="${day}T10:00:00" Total="${total}" Moneda="MXN" TipoDeComprobante="I">
  <cfdi:Receptor Rfc="${rfc}" Nombre="${taxReceipt.legalName}"/>
  <cfdi:Complemento><tfd:TimbreFiscalDigital xmlns:tfd="http://www.sat.gob.mx/TimbreFiscalDigital" UUID="${folioOf(number)}"/></cfdi:Complemento>
</cfdi:Comprobante>`;
}

export const pdfFile = (name: string, text = name): File => new File([`%PDF-1.7\n${text}\n%%EOF`], name);

/** `A-7.xml` and `A-7.pdf`. */
export const cfdiFiles = (...[number, ...rest]: Parameters<typeof cfdiXml>): [File, File] => [
  new File([cfdiXml(number, ...rest)], `A-${number}.xml`),
  pdfFile(`A-${number}.pdf`),
];

export function fakeCfdiDrop(): CfdiDropDesk {
  const requests = ['2025-03-20', '2025-04-20', '2025-05-20'].map((day) => cfdiRequest(day));
  const issued = {
    state: 'issued',
    mail: 'pending',
    version: 'issued',
    issuedAt: taxReceipt.requestedAt,
  } as const;
  const change = (id: string, changes: Partial<CfdiRequest>): void =>
    void Object.assign(requests.find(({ paymentId }) => paymentId === id) ?? {}, changes);
  return {
    candidates: async () => ({
      requests: requests.map((request) => ({ ...request })),
      cancelledIds: [],
      outsideIds: [],
    }),
    async attach(payments, { xml }) {
      const cfdiId = /UUID="(.*?)"/.exec(await xml.text())?.[1] ?? null;
      for (const { paymentId } of payments) change(paymentId, { ...issued, cfdiId, filesKey: cfdiId });
      return { ...taxReceipt, ...issued };
    },
    detach: async (id) => change(id, { state: 'requested', cfdiId: null, filesKey: null, issuedAt: null }),
  };
}
