import { html, raw } from 'hono/html';

export type Html = ReturnType<typeof html>;

/** The document around the body of a stand-in's page. */
export function htmlPage(language: string, title: string, style: string, body: Html): Html {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${raw(`<style>${style}</style>`)}
      </head>
      <body>
        ${body}
      </body>
    </html>`;
}
