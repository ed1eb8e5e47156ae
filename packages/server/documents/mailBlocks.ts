import type { BrandTokens } from '@arbolitos/domain/brand/brand.ts';
import { escapeHtml } from './escapeHtml.ts';
import type { MailBlock } from './mailTypes.ts';

export const LAYOUT_TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"';

const lines = (text: string): string => escapeHtml(text).replace(/\n/g, '<br>');

/** Mail programs do not all know rems. */
export const inPixels = (length: string): string =>
  length.endsWith('rem') ? `${Math.round(parseFloat(length) * 16)}px` : length;

export function linked(text: string, href: string | undefined, style: string): string {
  if (!href || !/^(https?|mailto|tel):/.test(href)) return lines(text);
  return `<a href="${escapeHtml(href)}" style="${style}">${lines(text)}</a>`;
}

export function blockAsHtml(block: MailBlock, { color, radius }: BrandTokens): string {
  const { paper, forest, lemon, leaf, inkMuted: muted, line } = color;
  const link = `color:${leaf}`;
  const corner = inPixels(radius.sm);
  switch (block.type) {
    case 'paragraph':
      return `<p style="margin:0 0 18px">${lines(block.text)}</p>`;
    case 'note':
      return `<p style="margin:0 0 18px;font-size:14px;color:${muted}">${lines(block.text)}</p>`;
    case 'quote':
      return `<blockquote style="margin:0 0 22px;padding:16px 20px;background:${paper};border-left:4px solid ${lemon};border-radius:0 ${corner} ${corner} 0">${lines(block.text)}</blockquote>`;
    case 'code': {
      const small = `font-size:14px;color:${muted}`;
      return `<table ${LAYOUT_TABLE} width="100%" style="margin:0 0 20px"><tr><td align="center" bgcolor="${paper}" style="padding:20px 12px;border:2px dashed ${leaf};border-radius:${corner}"><div style="${small}">${lines(block.label)}</div><div style="color:${forest};font:700 34px/1.4 Menlo,Consolas,monospace;letter-spacing:6px">${lines(block.code)}</div><div style="color:${forest};font-weight:600">${lines(block.caption)}</div></td></tr></table>`;
    }
    case 'facts': {
      const cell = `padding:10px 0;border-bottom:1px solid ${line};vertical-align:baseline;text-align:left`;
      const rows = block.rows.map(
        ({ label, value, href }) =>
          `<tr><th scope="row" style="${cell};width:34%;padding-right:12px;font-size:14px;font-weight:400;color:${muted}">${lines(label)}</th><td style="${cell};font-weight:600">${linked(value, href, link)}</td></tr>`,
      );
      return `<table width="100%" cellpadding="0" cellspacing="0" style="margin:0 0 24px;table-layout:fixed;border-top:1px solid ${line}">${rows.join('')}</table>`;
    }
    case 'list': {
      const items = block.items.map(
        ({ text, href }) => `<li style="margin:0 0 6px">${linked(text, href, link)}</li>`,
      );
      return `<ul style="margin:0 0 22px;padding-left:22px">${items.join('')}</ul>`;
    }
    case 'button': {
      const style = `display:inline-block;padding:14px 28px;color:${forest};font-weight:700;text-align:center;text-decoration:none`;
      return `<table ${LAYOUT_TABLE} style="margin:6px 0 24px"><tr><td bgcolor="${lemon}" style="border-radius:${inPixels(radius.pill)}">${linked(block.label, block.href, style)}</td></tr></table>`;
    }
    case 'link':
      return `<p style="margin:0 0 18px">${linked(block.label, block.href, link)}</p>`;
  }
}

const withAddress = (text: string, href?: string): string =>
  href?.startsWith('http') ? `${text} (${href})` : text;

export function blockAsText(block: MailBlock): string {
  switch (block.type) {
    case 'paragraph':
    case 'note':
      return block.text;
    case 'quote':
      return block.text.replace(/^/gm, '> ');
    case 'code':
      return `${block.label}: ${block.code}\n${block.caption}`;
    case 'facts':
      return block.rows.map(({ label, value, href }) => `${label}: ${withAddress(value, href)}`).join('\n');
    case 'list':
      return block.items.map(({ text, href }) => `- ${withAddress(text, href)}`).join('\n');
    case 'button':
    case 'link':
      return `${block.label}: ${block.href}`;
  }
}
