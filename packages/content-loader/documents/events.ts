import type { EventsPage } from '@arbolitos/domain/content/events.ts';
import { ROUTE_KEYS, ROUTES } from '@arbolitos/domain/routes.ts';
import { defineDocument } from '../defineDocument.ts';
import { linkToEdition } from '../editions/linkToEdition.ts';
import { experienceFields } from '../experienceFields.ts';

const PAGES_WITHOUT_SLUG = ROUTE_KEYS.filter((route) => !ROUTES[route].es.includes(':'));

export default defineDocument<EventsPage>({
  type: { name: 'EventsPage', from: 'events.ts' },
  source: 'pages/events.yml',
  schema: (f, context) => {
    const { hero, passage, facts, enquiry } = experienceFields(f);
    const link = f
      .object({ label: f.text, page: f.oneOf(PAGES_WITHOUT_SLUG) })
      .transform((written) => linkToEdition(written, context));
    const offer = f.object({
      tab: f.text,
      intro: passage,
      facts,
      pictures: f.list(f.picture),
      steps: f.object({
        title: f.text,
        items: f.list(f.object({ title: f.text, text: f.text, link: link.optional() })),
      }),
      checklist: f.object({ title: f.text, items: f.paragraphs }),
      faq: f.list(f.object({ question: f.text, answer: f.text })),
      enquiry,
    });
    return f
      .object({ hero, privados: offer, publicos: offer })
      .transform(({ hero, ...offers }) => ({ hero, offers }));
  },
});
