import type { HeadProps } from 'gatsby';
import type { ReactElement } from 'react';
import type { PageContext } from '../pageContext.ts';

export function Head({ pageContext: { language, head } }: HeadProps<object, PageContext>): ReactElement {
  return (
    <>
      <html lang={language} />
      <title lang={head.titleLanguage}>{head.title}</title>
      {head.meta.map((attributes, index) => (
        <meta key={index} {...attributes} />
      ))}
      {head.links.map((attributes, index) => (
        <link key={index} {...attributes} />
      ))}
      {head.jsonLd && <script type="application/ld+json">{head.jsonLd}</script>}
    </>
  );
}
