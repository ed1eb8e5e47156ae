import type { Frame, Page } from '@playwright/test';

export interface PageText {
  text: string;
  /** Of the nearest element that states one. */
  language: string;
}

export interface PageFacts {
  language: string;
  headings: string[];
  /** Less the tables and charts of figures, which grow with the database. */
  mainText: string;
  hasForm: boolean;
  ids: string[];
  /** All that is shown or read out, in closed menus and tabs too. */
  texts: PageText[];
  /** `href` is as written, `url` resolved. */
  links: { href: string; url: string; hrefLang: string; inNavigation: boolean }[];
  /** Every size of every picture, with videos, icons and feeds. */
  files: string[];
}

/** Works with JavaScript off, too. */
export function readPage(page: Page | Frame): Promise<PageFacts> {
  return page.evaluate(() => {
    const all = <Found extends Element>(selector: string) => [...document.querySelectorAll<Found>(selector)];
    const valuesOf = (attributes: string[], selector = '') =>
      attributes.flatMap((name) =>
        all(`${selector}[${name}]`).map((element) => ({ element, value: element.getAttribute(name)! })),
      );
    const resolve = (address: string): string => URL.parse(address, location.href)?.href ?? address;

    const written = all('title, body *:not(script, style, noscript)').map((element) => ({
      element,
      value: [...element.childNodes].map((node) => (node instanceof Text ? node.data : ' ')).join(''),
    }));
    const spoken = [
      ...valuesOf(['alt', 'title', 'placeholder', 'aria-label', 'aria-roledescription', 'aria-valuetext']),
      ...valuesOf(['content'], 'meta:is([name=description], [property="og:image:alt"])'),
    ];
    const files = [
      ...valuesOf(['src', 'data-src', 'poster'], ':is(img, source, video, track)').map(({ value }) => value),
      ...valuesOf(['srcset', 'data-srcset']).flatMap(({ value }) =>
        value.startsWith('data:') ? [] : value.split(',').map((size) => size.trim().split(/\s/)[0]!),
      ),
      ...valuesOf(['href'], 'link:not([hreflang], [rel=canonical], [rel=expect])').map(({ value }) => value),
      ...valuesOf(['content'], 'meta[property="og:image"]').map(({ value }) => value),
    ];

    return {
      language: document.documentElement.lang,
      headings: all<HTMLElement>('h1').map(({ innerText }) => innerText),
      mainText: all<HTMLElement>('main [role=table], main div[role=img]').reduce(
        (text, { innerText }) => text.replace(innerText, ''),
        document.querySelector('main')?.innerText ?? '',
      ),
      hasForm: all('form').length > 0,
      ids: all('[id]').map(({ id }) => id),
      texts: [...written, ...spoken]
        .map(({ element, value }) => ({
          text: value.replace(/\s+/g, ' ').trim(),
          language: element.closest('[lang]')?.getAttribute('lang') ?? '',
        }))
        .filter(({ text }) => text),
      links: valuesOf(['href'], 'a').map(({ element, value }) => ({
        href: value,
        url: resolve(value),
        hrefLang: element.getAttribute('hreflang') ?? '',
        inNavigation: !!element.closest('nav') && !element.closest('main'),
      })),
      files: files.filter((address) => !address.startsWith('data:')).map(resolve),
    };
  });
}
