import { PLANT_FORMS, type SpeciesNote } from '@arbolitos/domain/content/species.ts';
import { z } from 'zod';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<SpeciesNote[]>({
  type: { name: 'SpeciesNote', from: 'species.ts', as: 'SpeciesNote[]' },
  source: 'species.yml',
  // By scientific name and not as a list, so that content/ can add one species and keep the defaults.
  schema: (f) =>
    z
      .record(
        z.string(),
        f.object({
          name: f.object({ es: f.plain, en: f.plain }),
          nameIsShared: f.yesNo.default(false),
          spellings: z.array(f.plain).default([]),
          form: f.oneOf(PLANT_FORMS).default('broadleaf'),
          facts: f.paragraphs,
        }),
      )
      .transform((entries) =>
        Object.entries(entries).map(([scientificName, { name, nameIsShared, spellings, form, facts }]) => ({
          name: name[f.language],
          scientificName,
          spellings: [...(nameIsShared ? [] : [name.es, name.en]), ...spellings],
          form,
          facts,
        })),
      ),
});
