import type { AboutPage } from '@arbolitos/domain/content/about.ts';
import { z } from 'zod';
import { countryNotes } from '../countryNotes.ts';
import { countryList } from '../countries.ts';
import { defineDocument } from '../defineDocument.ts';
import { readAs } from '../plainFields.ts';
import { regionMap } from '../regionMap.ts';
import { youtubeIdOf } from '../youtubeId.ts';
import projects from './projects.ts';

const EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

export default defineDocument<AboutPage>({
  type: { name: 'AboutPage', from: 'anyCountry.ts' },
  source: 'pages/about.yml',
  schema: (f, loadContext) => {
    const heading = f.object({ title: f.text, intro: f.text });
    const icon = f.plain.transform((text, context) =>
      EMOJI.test(text) ? text : readAs(f.file, text, context),
    );
    const youtube = f.shared(f.plain).transform((address, context) => {
      const id = youtubeIdOf(address);
      if (!id) context.addIssue('Paste the address of one YouTube video, like https://youtu.be/….');
      return id ?? z.NEVER;
    });

    return f.object({
      hero: f.object({ title: f.text, text: f.text, picture: f.picture }),
      history: heading.extend({
        events: f.list(f.object({ year: f.wholeNumber, title: f.text, description: f.text })),
      }),
      vision: f.object({
        title: f.text,
        statement: f.text,
        paragraphs: f.paragraphs,
        picture: f.picture,
        video: f
          .object({ youtube, title: f.text })
          .transform(({ youtube: youtubeId, title }) => ({ youtubeId, title }))
          .optional(),
      }),
      values: heading.extend({ items: f.list(f.object({ icon, title: f.text, description: f.text })) }),
      partners: heading,
      team: f.object({ title: f.text, text: f.text, button: f.text, picture: f.picture }),
      presence: heading
        .extend({
          countries: countryList({ name: f.shared(f.plain).optional(), description: f.text.optional() }),
          button: f.text,
        })
        .transform((presence) => {
          const all = projects.load(loadContext);
          return {
            ...presence,
            countries: countryNotes(presence.countries, all, loadContext),
            map: regionMap(all),
          };
        }),
    });
  },
});
