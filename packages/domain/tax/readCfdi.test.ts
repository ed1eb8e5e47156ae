import fc from 'fast-check';
import { readCfdi } from './readCfdi.ts';

const read = (xml: string) => readCfdi(new TextEncoder().encode(xml));

const CLEAN = `<?xml version="1.0" encoding="UTF-8"?>
<cfdi:Comprobante xmlns:cfdi="http://www.sat.gob.mx/cfd/4" SubTotal="9.00" Total="1050.50" Moneda="MXN" TipoDeComprobante="I" Fecha="2026-11-30T23:59:00">
<cfdi:CfdiRelacionados TipoRelacion="04"><cfdi:CfdiRelacionado UUID="0c"/><cfdi:CfdiRelacionado UUID="0d"/></cfdi:CfdiRelacionados>
<cfdi:CfdiRelacionados TipoRelacion="07"><cfdi:CfdiRelacionado UUID="0e"/></cfdi:CfdiRelacionados>
<cfdi:Emisor Rfc="AEJ010101AB1"/><cfdi:Receptor Nombre="A" Rfc="Ñ&amp;A010203AB1" DomicilioFiscalReceptor="01000" RegimenFiscalReceptor="601" UsoCFDI="G03"/>
<cfdi:Complemento><tfd:TimbreFiscalDigital xmlns:tfd="t" UUID="0a1b"/></cfdi:Complemento>
</cfdi:Comprobante>`;

test.each([
  ['as it is', CLEAN],
  ['with a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}\r\n`],
  ['after a blank line', `\n${CLEAN}`],
  ['with a default namespace', CLEAN.replaceAll('cfdi:', '').replace(':cfdi', '')],
  ['with another prefix', CLEAN.replaceAll('cfdi', 'ns2')],
  [
    'in single quotes and another order',
    CLEAN.replace(/(Nombre="A") (Rfc=".*?")/, '$2 $1').replaceAll('"', "'"),
  ],
  ['with six decimals', CLEAN.replace('1050.50', '1050.500000')],
  ['with one decimal', CLEAN.replace('1050.50', '1050.5')],
  ['with a numbered character', CLEAN.replace('Ñ', '&#209;')],
  ['with comments', `${CLEAN.replace('<cfdi:Emisor', '<!-- <cfdi:Receptor Rfc="X"/> -->$&')}<!-- fin -->`],
  [
    'with an addendum',
    CLEAN.replace('</cfdi:Comprobante>', '<cfdi:Addenda><Receptor Rfc="X" Total="1"/></cfdi:Addenda>$&'),
  ],
])('reads a CFDI %s', (_, xml) => {
  expect(read(xml)).toEqual({
    rfc: 'Ñ&A010203AB1',
    total: 105_050,
    currency: 'MXN',
    isIncome: true,
    id: '0A1B',
    issuedOn: '2026-11-30',
    isGlobal: false,
    replaces: ['0C', '0D'],
    details: { postalCode: '01000', regime: '601', use: 'G03' },
  });
});

test.each([
  ['cut short', CLEAN.slice(0, -20)],
  ['of something else', '<svg><Receptor Rfc="X"/></svg>'],
  ['with no receiver', CLEAN.replace('cfdi:Receptor', 'cfdi:Otro')],
  ['with a total that is no decimal', CLEAN.replace('1050.50', '1,050.50')],
  ['with entities of its own', CLEAN.replace('\n', '<!DOCTYPE a [<!ENTITY e "x">]>').replace('"A"', '"&e;"')],
])('reads nothing in a file %s', (_, xml) => expect(read(xml)).toBeNull());

test('every total is read to the centavo', () => {
  fc.assert(
    fc.property(fc.nat(99_999_999), fc.stringMatching(/^\d\d$/), (pesos, cents) => {
      expect(read(CLEAN.replace('1050.50', `${pesos}.${cents}`))?.total).toBe(Number(`${pesos}${cents}`));
    }),
    { seed: 1 },
  );
});
