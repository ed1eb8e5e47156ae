import type { Challenge, EditionPages } from '@arbolitos/domain/content/challenge.ts';
import { EXPERIENCE_ICONS } from '@arbolitos/domain/content/experience.ts';
import type { z } from 'zod';
import { experienceFields } from '../experienceFields.ts';
import type { Fields } from '../fields.ts';

/** The groups of an edition's file. */
export function challengeFields(f: Fields): { [Group in keyof Challenge]: z.ZodType<Challenge[Group]> } {
  const { hero, passage, enquiry } = experienceFields(f);
  const titledText = f.object({ title: f.text, text: f.text });
  const figures = f.list(f.object({ value: f.shared(f.plain), label: f.text }));
  const benefits = f.object({
    title: f.text,
    items: f.list(titledText.extend({ icon: f.oneOf(EXPERIENCE_ICONS) })),
  });
  return {
    edition: f.object({
      name: f.plain,
      tagline: f.text,
      claim: f.text,
      logo: f.picture,
      date: f.day,
      place: f.shared(f.plain),
      travel: figures.default([]),
      teams: f.text,
      categories: f.text,
    }),
    rules: f.object({ title: f.text, intro: f.text, figures, rounds: f.list(titledText) }),
    page: f.object({
      picture: f.picture,
      intro: passage,
      detailsTitle: f.text,
      benefits: benefits.extend({ picture: f.picture }),
      enquiry,
      closing: f.text,
    }),
    landing: f.object({
      title: f.shared(f.plain),
      picture: f.picture,
      brochure: f.file.default(''),
      about: passage,
      benefits,
      venue: titledText.extend({ picture: f.picture }),
      organizers: f.object({ title: f.text, items: f.list(f.object({ name: f.plain, logo: f.picture })) }),
      call: titledText,
      whatsappMessage: f.text,
    }),
    register: hero,
  };
}

/** The entries of pages/seo.yml that belong to an edition. */
export function seoSchema(f: Fields): z.ZodType<EditionPages['seo']> {
  const page = f.object({ title: f.text, description: f.text, picture: f.sharePicture });
  return f.object({ lemonChallenge: page, challengeLanding: page, register: page });
}
