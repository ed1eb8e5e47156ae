import type {
  ChallengeBenefitList,
  ChallengeEdition,
  EditionSummary,
} from '@arbolitos/domain/content/challenge.ts';
import type { EventOffer, EventsPage } from '@arbolitos/domain/content/events.ts';
import type { Enquiry, KeyFact, Passage } from '@arbolitos/domain/content/experience.ts';
import { picture } from './fixtures.ts';

export const passage: Passage = {
  title: 'Un día en el monte',
  paragraphs: ['Cambia la sala de juntas por una ladera.', 'Nosotros ponemos los árboles y la herramienta.'],
};

export const facts: KeyFact[] = [
  { icon: 'people', label: 'Participantes', values: ['De 20 a 200 personas'] },
  { icon: 'place', label: 'Sedes', values: ['Sierra de Quila, Jalisco', 'Sierra Gorda, Querétaro'] },
];

export const enquiry: Enquiry = {
  title: 'Cotiza tu evento',
  text: 'Dinos cuántos son y dónde les gustaría plantar.',
  whatsappMessage: 'Hola, quiero cotizar un evento.',
  mailSubject: 'Cotización',
};

const offer = (tab: string, pictures: string, question: string, answer: string): EventOffer => ({
  tab,
  intro: passage,
  facts,
  pictures: [1, 2].map((number) => picture(`pages/events/${pictures}-${number}.jpg`)),
  steps: {
    title: 'Cómo funciona',
    items: [
      {
        title: 'Elige una fecha',
        text: 'Las anunciamos en el blog.',
        link: { label: 'Ir al blog', page: 'blog' },
      },
      { title: 'Planta', text: 'Te enseñamos la técnica.' },
    ],
  },
  checklist: { title: 'Incluye', items: ['Árboles', 'Herramientas'] },
  faq: [{ question, answer }],
  enquiry,
});

export const offers: EventsPage['offers'] = {
  privados: offer('Privados', 'private', '¿Cuántos podemos ir?', 'De 20 a 200.'),
  publicos: offer('Públicos', 'public', '¿Tiene algún costo?', 'No, es gratuito.'),
};

export const edition: ChallengeEdition = {
  name: 'Lemon Challenge',
  tagline: 'Plantar es un deporte',
  claim: 'Primera competencia de plantación en México',
  logo: { ...picture('pages/lemon-challenge/logo.svg'), width: 480, height: 160 },
  date: '2025-08-30',
  place: 'Santa Rita Tlahuapan, Puebla',
  travel: [{ value: '50 min', label: 'desde Puebla' }],
  teams: '10 personas por equipo',
  categories: 'Varonil y femenil',
};

export const nextEdition: EditionSummary = {
  year: 2027,
  name: edition.name,
  date: '2027-08-28',
  place: edition.place,
};

export const brochure = picture('pages/lemon-challenge/folleto-lemon-challenge.pdf').src;

export const benefits: ChallengeBenefitList = {
  title: 'Beneficios de participar',
  items: [
    { icon: 'trees', title: 'Impacto real', text: 'Los árboles se quedan en la montaña.' },
    { icon: 'report', title: 'Reporte ESG personalizado', text: 'Para tus informes de sostenibilidad.' },
  ],
};
