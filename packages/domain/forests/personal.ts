/** The rules of a personal forest's form, which the `forests` function applies too. */
import { parseCount } from '../fields/count.ts';
import { hasLink } from '../fields/links.ts';
import { checkLine, checkParagraphs, cleanLine, cleanParagraphs, type FieldError } from '../fields/text.ts';
import { FOREST_GOAL, FOREST_TITLE, PERSONAL_STORY_MAX_LENGTH } from './limits.ts';

/** From one IP address. Opening a forest and asking for its link are counted apart. */
export const FOREST_REQUESTS_PER_HOUR = 20;
export const FOREST_REQUESTS_PER_MAILBOX_PER_HOUR = 3;
/** The migrations repeat this number. */
export const FOREST_LINK_DAYS = 90;

/** What an owner chooses. */
export interface PersonalForestFields {
  /** The name of one of the content's pictures. */
  picture: string;
  title: string;
  story: string;
  /** In trees. */
  goal: number;
  /** Its last day, as `2026-08-30`. */
  endsOn: string | null;
}

/** What a visitor sends to open a forest. */
export interface NewForestFields extends PersonalForestFields {
  email: string;
}

export type ForestProblem = FieldError | 'hasLink' | 'past';

export function checkForestTitle(typed: string): ForestProblem | undefined {
  return checkLine(typed, FOREST_TITLE) ?? (hasLink(cleanLine(typed)) ? 'hasLink' : undefined);
}

export function checkForestStory(typed: string): ForestProblem | undefined {
  const length = checkParagraphs(typed, { max: PERSONAL_STORY_MAX_LENGTH });
  return length ?? (hasLink(cleanParagraphs(typed)) ? 'hasLink' : undefined);
}

export function checkForestGoal(typed: string): ForestProblem | undefined {
  const goal = parseCount(typed) ?? 0;
  return goal >= FOREST_GOAL.min && goal <= FOREST_GOAL.max ? undefined : 'invalid';
}

/** It may be blank. A day that is already `saved` stays good after it has passed. */
export function checkLastDay(day: string, today: string, saved?: string | null): ForestProblem | undefined {
  if (!day || day === saved) return undefined;
  const isDay = /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);
  if (!isDay) return 'invalid';
  return day < today ? 'past' : undefined;
}
