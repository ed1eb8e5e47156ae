import { organization as inContent } from '@arbolitos/content-loader/generated/organization.ts';
import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { Country } from '@arbolitos/domain/content/country.ts';
import type { Organization } from '@arbolitos/domain/content/organization.ts';
import { CONTENT_PREFIX, type Picture } from '@arbolitos/domain/content/picture.ts';
import type { ProjectSummary } from '@arbolitos/domain/content/anyCountry.ts';

/** A file under content/. */
export function picture(path: string, alt = ''): Picture {
  return { src: CONTENT_PREFIX + path, alt };
}

export const LONG_TEXT =
  'Restauración comunitaria de los bosques de niebla, cañadas y manantiales de la Sierra Madre Oriental con las escuelas de la región';

export const organization: Organization = {
  name: inContent.es.name,
  legalName: inContent.es.legalName,
  tagline: 'Plantamos árboles con las comunidades que los cuidan.',
  copyrightYear: 2025,
  taxDeductible: false,
  contact: {
    email: 'hola@example.org',
    phone: '+52 55 0000 0000',
    whatsapp: '+52 55 0000 0000',
    address: 'Calle del Ejemplo 1',
  },
  bank: {
    holder: inContent.es.legalName,
    bank: 'Banco de Ejemplo',
    account: '0000000000',
    clabe: '000000000000000000',
  },
  social: (['facebook', 'instagram', 'youtube', 'linkedin'] as const).map((network) => ({
    network,
    href: `https://example.org/${network}`,
  })),
  links: [{ label: 'Nuestros árboles', href: 'https://example.org/arboles.pdf' }],
  figures: [
    { value: '+12', label: 'comunidades impactadas' },
    { value: '+400k', label: 'árboles plantados' },
    { value: '+3', label: 'proyectos agroforestales activos' },
  ],
  privacyNoticeVersion: '1',
  hasSamples: true,
};

const project = (slug: string, name: string, state: string, country: Country): ProjectSummary => ({
  slug,
  name,
  state,
  country,
  picture: picture(`projects/${slug}/hero.jpg`),
});

export const patamban = project('patamban', 'Patamban', 'Michoacán', 'MÉXICO');

export const projects = [
  patamban,
  project('tepelmeme', 'Tepelmeme', 'Oaxaca', 'MÉXICO'),
  project('cuatro-palos', 'Cuatro Palos', 'Querétaro', 'MÉXICO'),
  project('santa-maria-coapan', 'Santa María Coapan', 'Puebla', 'MÉXICO'),
  project('salento', 'Salento', 'Quindío', 'COLOMBIA'),
  project('calarca', 'Calarcá', 'Quindío', 'COLOMBIA'),
  project('cleveland', 'Cleveland', 'Ohio', 'ESTADOS UNIDOS'),
];

/** In a country that the interface words do not name, so it brings the name. */
export const totonicapan: ProjectSummary = {
  ...project('totonicapan', 'Bosque comunal', 'Totonicapán', 'GUATEMALA'),
  countryLabel: { name: 'Guatemala' },
  picture: picture('projects/general.jpg'),
};

/** For a component that only names projects. */
export const projectNames = projects.map(({ slug, name }) => ({ slug, name }));

const article = (slug: string, title: string, publishedAt: string): ArticleSummary => ({
  slug,
  title,
  publishedAt,
  excerpt:
    'Una piedra, un tronco caído o un maguey pueden decidir si un arbolito llega a su primera temporada de lluvias.',
  picture: picture(`articles/${slug}/cover.jpg`),
});

export const nurseObjects = article('objetos-nodriza', 'Objetos nodriza', '2025-06-12');

export const articles = [
  nurseObjects,
  article('locos-por-los-arboles', 'Locos por los árboles', '2025-04-03'),
  article('repensar-nuestra-manera-de-vivir', 'Repensar nuestra manera de vivir', '2025-02-20'),
];
