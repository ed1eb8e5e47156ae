import { brand } from '@arbolitos/content-loader/generated/brand/tokens.ts';
import { TIME_ZONE } from '@arbolitos/domain/dates.ts';
import { html } from 'hono/html';
import { htmlPage, type Html } from '../htmlPage.ts';
import type { SentMail } from './mailbox.ts';

export const MAILBOX_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src * data:; font-src *";

const { paper, forest, lemon, inkMuted: muted, line } = brand.color;
const { display, text: body } = brand.font;
const STYLE = `
  body { margin: 0; background: ${paper}; color: ${forest}; font: 16px/1.5 ${body}; overflow-wrap: anywhere }
  header { padding: 16px 24px; background: ${forest}; color: ${paper} }
  h1, h2 { margin: 0; font: 600 24px/1.3 ${display} }
  p { margin: 4px 0 } small { display: block; color: ${muted} }
  main { display: grid; gap: 24px; padding: 24px; align-items: start }
  ol { margin: 0; padding: 0; list-style: none; max-height: 40vh; overflow: auto }
  li a { display: block; padding: 12px 16px; color: inherit; text-decoration: none; border-bottom: 1px solid ${line} }
  li a:hover, li a[aria-current='true'] { background: white; box-shadow: inset 4px 0 ${lemon} }
  iframe { box-sizing: border-box; width: 100%; height: 75vh; margin: 12px 0; border: 1px solid ${line}; border-radius: 12px }
  pre { white-space: pre-wrap }
  @media (min-width: 900px) { main { grid-template-columns: 340px 1fr } ol { max-height: 85vh } }`;

const clock = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: TIME_ZONE,
});

function entry(mail: SentMail, isOpen: boolean): Html {
  return html`<li>
    <a href="?id=${mail.id}" aria-current="${String(isOpen)}">
      <strong>${mail.subject}</strong>
      <small>${mail.to.join(', ')} · ${clock.format(new Date(mail.created_at))}</small>
    </a>
  </li>`;
}

function reader(mail: SentMail): Html {
  // As in a mail program: no script runs, and links open in a new tab.
  const page = `${mail.html ?? ''}<base target="_blank">`;
  return html`<article>
    <h2>${mail.subject}</h2>
    <small>From ${mail.from} to ${mail.to.join(', ')} · Replies go to ${mail.reply_to ?? mail.from}</small>
    ${mail.attachments?.map(({ filename, content }) => html`<p><a download="${filename}" href="data:application/octet-stream;base64,${content}">${filename}</a></p>`)}
    <iframe title="Message" sandbox="allow-popups allow-popups-to-escape-sandbox" srcdoc="${page}"></iframe>
    <details>
      <summary>Plain text</summary>
      <pre>${mail.text}</pre>
    </details>
  </article>`;
}

/** Opens the mail with that ID, or else the newest. */
export function mailboxPage(mails: readonly SentMail[], openId?: string): Html {
  const open = mails.find(({ id }) => id === openId) ?? mails[0];
  const content = open
    ? html`<ol>
          ${mails.map((mail) => entry(mail, mail === open))}
        </ol>
        ${reader(open)}`
    : html`<p>No mail yet. Send a message from the contact page, then reload.</p>`;
  return htmlPage(
    'en',
    'Test mailbox',
    STYLE,
    html`<header>
        <h1>Test mailbox</h1>
        <p>Every e-mail that the site has sent. None of them left this computer.</p>
      </header>
      <main>${content}</main>`,
  );
}
