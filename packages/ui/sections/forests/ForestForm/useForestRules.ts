import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { checkEmail } from '@arbolitos/domain/fields/email.ts';
import { FOREST_GOAL, FOREST_TITLE, PERSONAL_STORY_MAX_LENGTH } from '@arbolitos/domain/forests/limits.ts';
import {
  checkForestGoal,
  checkForestStory,
  checkForestTitle,
  checkLastDay,
} from '@arbolitos/domain/forests/personal.ts';
import { useTranslation } from 'react-i18next';
import { object, type AnyObjectSchema } from 'yup';
import { ruleOf } from '../../../primitives/Field/rule.ts';

/** `savedDay` stays good after it has passed. */
export function useForestRules(asksEmail: boolean, savedDay?: string | null): AnyObjectSchema {
  const { t } = useTranslation('personalForest');
  return object({
    title: ruleOf(checkForestTitle, (problem) =>
      problem === 'hasLink' ? t('problems.titleLink') : t('problems.title', FOREST_TITLE),
    ),
    story: ruleOf(checkForestStory, (problem) =>
      problem === 'hasLink'
        ? t('problems.storyLink')
        : t('problems.story', { max: PERSONAL_STORY_MAX_LENGTH }),
    ),
    goal: ruleOf(checkForestGoal, () => t('problems.goal', FOREST_GOAL)),
    endsOn: ruleOf(
      (day) => (day ? checkLastDay(day, dayInMexico(new Date()), savedDay) : undefined),
      (problem) => t(problem === 'past' ? 'problems.pastDay' : 'problems.day'),
    ),
    ...(asksEmail && { email: ruleOf(checkEmail, () => t('problems.email')) }),
  });
}
