import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { seo } from '@arbolitos/content-loader/generated/seo.ts';
import { commonWords } from '@arbolitos/content-loader/generated/words/common.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import { PARENT_ROUTES, pathOf } from '@arbolitos/domain/routes.ts';
import { ICONS } from './icons.ts';
import type { BuiltPage } from './listPages.ts';
import { absolute } from './siteUrl.ts';

const ORGANIZATION_ID = absolute('/#organization');

function organizationOf({ language }: BuiltPage): object {
  const { name, legalName, tagline, contact, social } = organization[language];
  return {
    '@type': 'NGO',
    '@id': ORGANIZATION_ID,
    name,
    legalName,
    description: tagline,
    url: absolute(pathOf('home', language)),
    logo: absolute(ICONS.large.path),
    email: contact.email,
    telephone: contact.phone,
    sameAs: social.map(({ href }) => href),
  };
}

function breadcrumbsOf({ route, language, canonicalPath, seo: { title } }: BuiltPage): object {
  const parent = PARENT_ROUTES[route];
  const trail = [
    { name: commonWords[language].nav.home, path: pathOf('home', language) },
    ...(parent ? [{ name: seo[language][parent].title, path: pathOf(parent, language) }] : []),
    { name: title, path: canonicalPath },
  ];
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: absolute(path),
    })),
  };
}

/** What the page tells search engines, as the text of one script element. */
export function jsonLdOf(page: BuiltPage, pictureUrl: string): string {
  const { article, forest, faq } = page;
  const graph = [
    organizationOf(page),
    page.route !== 'home' && breadcrumbsOf(page),
    article && {
      '@type': 'BlogPosting',
      headline: page.seo.title,
      description: page.seo.description,
      image: pictureUrl,
      inLanguage: page.onlyIn ?? page.language,
      datePublished: article.publishedAt,
      author: { '@type': 'Person', name: article.author },
      publisher: { '@id': ORGANIZATION_ID },
      mainEntityOfPage: absolute(page.canonicalPath),
    },
    forest && {
      '@type': 'WebPage',
      name: page.seo.title,
      description: page.seo.description,
      image: pictureUrl,
      url: absolute(page.canonicalPath),
      datePublished: forest.openedAt,
      publisher: { '@id': ORGANIZATION_ID },
      ...(forest.takesGifts && {
        potentialAction: {
          '@type': 'DonateAction',
          recipient: { '@id': ORGANIZATION_ID },
          target: absolute(donatePath(page.language, { forest: page.slug })),
        },
      }),
    },
    faq && {
      '@type': 'FAQPage',
      mainEntity: faq.map(({ question, answer }) => ({
        '@type': 'Question',
        name: question,
        acceptedAnswer: { '@type': 'Answer', text: answer },
      })),
    },
  ];
  // An escaped "<" keeps any text from closing the script element.
  return JSON.stringify({ '@context': 'https://schema.org', '@graph': graph.filter(Boolean) }).replaceAll(
    '<',
    '\\u003c',
  );
}
