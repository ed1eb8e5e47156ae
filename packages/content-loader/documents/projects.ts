import { COUNTRIES, OBJECTIVE_CODES, type Project } from '@arbolitos/domain/content/project.ts';
import { z } from 'zod';
import { defineCollection } from '../defineDocument.ts';
import { outlineMap } from '../outlineMap.ts';

const MONTH = /^(0?[1-9]|1[0-2])$/;

export default defineCollection<Project & { order: number }, Project>({
  type: { name: 'Project', from: 'project.ts', as: 'Project[]' },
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
        country: f.oneOf(COUNTRIES),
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
        const map = outlineMap(project.country, location);
        if (map) return { slug: f.folderName, ...project, location: { ...location, map } };
        context.addIssue({
          code: 'custom',
          path: ['location'],
          message: `This point is not on the map of ${project.country}. Check that the longitude starts with "-" and is not swapped with the latitude.`,
        });
        return z.NEVER;
      });
  },
  arrange: (projects) => projects.sort((a, b) => a.order - b.order).map(({ order, ...project }) => project),
});
