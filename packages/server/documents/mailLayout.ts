import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { brand as ownBrand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { mailWords } from '@arbolitos/content-loader/generated/words/mail.ts';
import { BRAND_PATHS, type BrandTokens } from '@arbolitos/domain/brand/brand.ts';
import { mailUrl } from '@arbolitos/domain/contactLinks.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { escapeHtml } from './escapeHtml.ts';
import { blockAsHtml, blockAsText, inPixels, LAYOUT_TABLE, linked } from './mailBlocks.ts';
import type { MailContent, MailContext, RenderedMail } from './mailTypes.ts';

const LOGO_BOX = { width: 220, height: 40 };

/** Few mail programs fetch fonts, so each stack ends in ones that the reader has. */
const stackOf = (stack: string): string =>
  `${stack.split(',')[0]},${stack.endsWith('sans-serif') ? "-apple-system,'Segoe UI',Helvetica,Arial,sans-serif" : "Georgia,'Times New Roman',serif"}`;

/** A brand's own text font may have one weight, which the mail program then thickens for bold. */
const weightsOf = (stack: string): string => (stack.includes('Brand Text') ? '400' : '100 900');

/** Inside `@media`, which Outlook skips. It would set a font that it cannot fetch in Times. */
function fontFaces({ font }: BrandTokens, siteUrl: string): string {
  const faces = (['display', 'text'] as const).map(
    (role) =>
      `@font-face{font-family:${font[role].split(',')[0]};font-weight:${weightsOf(font[role])};src:url('${siteUrl}${BRAND_PATHS[role]}') format('woff2')}`,
  );
  return `@media screen{${faces.join('')}}`;
}

/** The name is there as text too, or as the picture's description, for a reader who blocks pictures. */
function masthead({ color, font }: BrandTokens, { language, siteUrl }: MailContext): string {
  const { name } = organization[language];
  const home = siteUrl + pathOf('home', language);
  const lettering = `color:${color.forest};font:600 26px/1.2 ${stackOf(font.display)};text-decoration:none`;
  const scale = Math.min(LOGO_BOX.width / logo.width, LOGO_BOX.height / logo.height);
  const size = `width="${Math.round(logo.width * scale)}" height="${Math.round(logo.height * scale)}"`;
  const picture = `<img src="${siteUrl}${BRAND_PATHS.logo}" ${size} alt="${logo.showsName ? escapeHtml(name) : ''}" style="display:block;border:0;${lettering}">`;
  if (logo.showsName) return `<a href="${escapeHtml(home)}" style="${lettering}">${picture}</a>`;
  return `<table ${LAYOUT_TABLE}><tr><td style="padding-right:12px">${picture}</td><td>${linked(name, home, lettering)}</td></tr></table>`;
}

function asHtml({ subject, heading, blocks }: MailContent, context: MailContext): string {
  const { language, siteUrl, brand = ownBrand } = context;
  const { tagline, legalName, contact } = organization[language];
  const { paper, white, forest, ink, lemon, inkMuted: muted, line } = brand.color;
  const [display, body] = [stackOf(brand.font.display), stackOf(brand.font.text)];
  const corner = inPixels(brand.radius.md);
  const quiet = `color:${muted}`;
  const privacy = linked(mailWords[language].layout.privacy, siteUrl + pathOf('privacy', language), quiet);

  // Tables and inline styles, which are all that every mail program understands.
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light">
<title>${escapeHtml(subject)}</title>
<style>${fontFaces(brand, siteUrl)}</style>
</head>
<body style="margin:0;background:${paper}">
<table ${LAYOUT_TABLE} width="100%" bgcolor="${paper}"><tr><td align="center" style="padding:24px 12px">
<table ${LAYOUT_TABLE} width="100%" style="max-width:600px;table-layout:fixed;text-align:left;overflow-wrap:break-word">
<tr><td style="padding:8px 28px 20px">
${masthead(brand, context)}
</td></tr>
<tr><td bgcolor="${forest}" style="padding:28px 28px 24px;border-radius:${corner} ${corner} 0 0;border-bottom:5px solid ${lemon}">
<h1 style="margin:0;color:${paper};font:600 28px/1.2 ${display}">${escapeHtml(heading)}</h1>
</td></tr>
<tr><td bgcolor="${white}" style="padding:28px 28px 14px;border:1px solid ${line};border-top:0;border-radius:0 0 ${corner} ${corner};color:${ink};font:16px/1.6 ${body}">
${blocks.map((block) => blockAsHtml(block, brand)).join('\n')}
</td></tr>
<tr><td style="padding:22px 28px;font:13px/1.6 ${body};${quiet}">
<p style="margin:0 0 10px;font:600 15px/1.5 ${display};color:${forest}">${escapeHtml(tagline)}</p>
${escapeHtml(legalName)}<br>${linked(contact.email, mailUrl(contact.email), quiet)} · ${privacy}
</td></tr>
</table>
</td></tr></table>
</body>
</html>`;
}

function asText({ heading, blocks }: MailContent, { language, siteUrl }: MailContext): string {
  const { legalName, contact } = organization[language];
  const privacy = `${mailWords[language].layout.privacy}: ${siteUrl}${pathOf('privacy', language)}`;
  return [heading, ...blocks.map(blockAsText), `-- \n${legalName}\n${contact.email}\n${privacy}`].join(
    '\n\n',
  );
}

/** The frame that every e-mail shares, as HTML and as plain text. */
export function layOutMail(content: MailContent, context: MailContext): RenderedMail {
  return {
    subject: cleanLine(content.subject),
    replyTo: cleanLine(content.replyTo ?? organization[context.language].contact.email),
    html: asHtml(content, context),
    text: asText(content, context),
  };
}
