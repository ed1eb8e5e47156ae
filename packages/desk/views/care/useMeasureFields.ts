import { PROJECT_RADIUS_KM } from '@arbolitos/domain/life/limits.ts';
import { readHeight } from '@arbolitos/domain/life/readHeight.ts';
import { readPosition } from '@arbolitos/domain/life/readPosition.ts';
import type { Position } from '@arbolitos/domain/life/shapes.ts';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { FormField } from '../../kit/DeskForm/fields.ts';
import { point, type FieldName } from '../../kit/DeskPage/facts.ts';
import type { Fix } from '../../port/field.ts';

/** A link to a map is far longer than a line. */
const LINK_MAX_LENGTH = 2000;

/** Left as it was shown, it is the stored one, with all its decimals. */
export function positionOf(typed: string, stored?: Position | null): Position | null {
  if (stored && typed === point(stored)) return stored;
  const read = readPosition(typed);
  return 'value' in read ? read.value : null;
}

/** A typed position has no accuracy. */
export function fixOf(typed: string, stored?: Fix | null): Fix | null {
  const position = positionOf(typed, stored);
  return position && { accuracy: null, ...position };
}

export function heightOf(typed: string): number | null {
  const read = readHeight(typed, 'cm');
  return 'value' in read ? read.value : null;
}

interface MeasureFields {
  position<Name extends FieldName>(
    name: Name,
    projectSlug: string | null,
    stored?: Position | null,
  ): FormField<Name>;
  height<Name extends FieldName>(name: Name, stored?: number | null): FormField<Name>;
}

/** Optional fields for a position and a height, as people type or paste them. */
export function useMeasureFields(): MeasureFields {
  const { t } = useTranslation('care');
  const { projects } = useDesk();
  return {
    position: (name, projectSlug, stored) => ({
      name,
      optional: true,
      max: LINK_MAX_LENGTH,
      hint: t('typed.positionHint'),
      initial: point(stored),
      check(typed) {
        // What a phone stored may be far away, and must not block another correction.
        if (!typed.trim() || typed === point(stored)) return undefined;
        const read = readPosition(typed, projects.find(({ slug }) => slug === projectSlug)?.location);
        return 'problem' in read ? t(`typed.${read.problem}`, { km: PROJECT_RADIUS_KM }) : undefined;
      },
    }),
    height: (name, stored) => ({
      name,
      optional: true,
      initial: stored?.toString(),
      check(typed) {
        const read = readHeight(typed, 'cm');
        return typed.trim() && 'problem' in read ? t(`typed.${read.problem}`) : undefined;
      },
    }),
  };
}
