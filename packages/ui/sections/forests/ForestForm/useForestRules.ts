import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { checkEmail } from '@arbolitos/domain/fields/email.ts';
import { FOREST_GOAL, FOREST_TITLE, PERSONAL_STORY_MAX_LENGTH } from '@arbolitos/domain/forests/limits.ts';
import {
  checkForestGoal,
  checkForestStory,
  checkForestTitle,
  checkLastDay,
  type ForestProblem,
} from '@arbolitos/domain/forests/personal.ts';
import type { RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { worded, type Checks } from '../../../primitives/Field/checks.ts';

/** `savedDay` stays good after it has passed. */
export function useForestRules(
  asksEmail: boolean,
  dayField: RefObject<HTMLInputElement>,
  savedDay?: string | null,
): Checks {
  const { t } = useTranslation('personalForest');
  const checkDay = (day: string): ForestProblem | undefined => {
    // The browser gives a half-typed date as a blank one.
    if (!day) return dayField.current?.validity.badInput ? 'invalid' : undefined;
    return checkLastDay(day, dayInMexico(new Date()), savedDay);
  };
  return {
    title: worded(checkForestTitle, (problem) =>
      problem === 'hasLink' ? t('problems.titleLink') : t('problems.title', FOREST_TITLE),
    ),
    story: worded(checkForestStory, (problem) =>
      problem === 'hasLink'
        ? t('problems.storyLink')
        : t('problems.story', { max: PERSONAL_STORY_MAX_LENGTH }),
    ),
    goal: worded(checkForestGoal, () => t('problems.goal', FOREST_GOAL)),
    endsOn: worded(checkDay, (problem) => t(problem === 'past' ? 'problems.pastDay' : 'problems.day')),
    ...(asksEmail && { email: worded(checkEmail, () => t('problems.email')) }),
  };
}
