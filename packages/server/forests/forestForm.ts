import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { cleanLine, cleanParagraphs } from '@arbolitos/domain/fields/text.ts';
import {
  checkForestGoal,
  checkForestStory,
  checkForestTitle,
  checkLastDay,
  type PersonalForestFields,
} from '@arbolitos/domain/forests/personal.ts';
import { z } from 'zod';
import { checked } from '../core/fields.ts';
import { HttpError } from '../core/http.ts';

export const forestForm = z.object({
  // Any name: the site may be published before the functions, and pages show the first picture for an unknown one.
  picture: z.string().min(1).max(80).transform(cleanLine),
  title: checked(checkForestTitle),
  story: checked(checkForestStory, cleanParagraphs).default(''),
  goal: z.int().refine((goal) => !checkForestGoal(String(goal)), 'invalid'),
  endsOn: z.iso.date().nullable().default(null),
});

export function requireLastDay(endsOn: string | null, saved?: string | null): void {
  const problem = checkLastDay(endsOn ?? '', dayInMexico(new Date()), saved);
  if (problem) throw new HttpError(400, 'invalid', { fields: { endsOn: problem } });
}

export function columnsOf({
  picture,
  title,
  story,
  goal,
  endsOn,
}: PersonalForestFields): Record<string, string | number | null> {
  return { picture, title, story, goal, ends_on: endsOn };
}
