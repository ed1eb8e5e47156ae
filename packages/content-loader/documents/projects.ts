import { OBJECTIVE_CODES, type Project } from '@arbolitos/domain/content/project.ts';
import { z } from 'zod';
import { countryField } from '../countries.ts';
import { loadCountryLabels } from '../countryLabels.ts';
import { defineCollection } from '../defineDocument.ts';
import { misplacement } from '../misplacement.ts';
import { outlineMap } from '../outlineMap.ts';

const MONTH = /^(0?[1-9]|1[0-2])$/;

export default defineCollection<Project & { order: number }, Project>({
  type: { name: 'Project', from: 'anyCountry.ts', as: 'Project[]' },
  parent: 'projects',
  file: 'project.yml',
  schema: (f) => {
    const species = f.list(f.object({ name: f.text, scientificName: f.plain }));
    return f
      .object({
        order: f.wholeNumber.default(Number.MAX_SAFE_INTEGER),
        name: f.shared(f.plain),
        town: f.shared(f.plain).optional(),
        state: f.shared(f.plain),
        country: countryField,
        objectives: f.list(f.oneOf(OBJECTIVE_CODES)).transform((codes) => [...new Set(codes)]),
        picture: f.sharePicture.prefault({ file: '../general.jpg' }),
        title: f.text,
        subtitle: f.text,
        description: f.paragraphs,
        climate: f.text,
        plantingMonths: z
          .array(f.matching(MONTH, 'Write a month as a number from 1 to 12.').transform(Number))
          .optional(),
        altitude: f.text,
        flora: species,
        fauna: species,
        community: f.object({ paragraphs: f.paragraphs, picture: f.picture.optional() }),
        location: f.object({
          latitude: f.decimal(-90, 90),
          longitude: f.decimal(-180, 180),
          description: f.text,
        }),
        work: f.object({ paragraphs: f.paragraphs, gallery: z.array(f.picture).default([]) }),
      })
      .transform(({ location, ...project }, context) => {
        const message = misplacement(project.country, location);
        if (message) {
          context.addIssue({ code: 'custom', path: ['location'], message });
          return z.NEVER;
        }
        const map = outlineMap(project.country, location);
        return { slug: f.folderName, ...project, location: { ...location, map } };
      });
  },
  arrange: (projects, context) => {
    const labelOf = loadCountryLabels(context);
    return projects
      .sort((a, b) => a.order - b.order)
      .map(({ order, ...project }) => {
        const countryLabel = labelOf(project.country);
        return countryLabel ? { ...project, countryLabel } : project;
      });
  },
});
