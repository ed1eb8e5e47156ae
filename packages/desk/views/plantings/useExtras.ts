import { TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { countOf, type FormField, type Values } from '../../kit/DeskForm/fields.ts';
import type { Planting, PlantingExtras } from '../../port/planting.ts';
import { positionOf, useMeasureFields } from '../care/useMeasureFields.ts';

interface Extras {
  fields: FormField<keyof PlantingExtras>[];
  of(values: Values<keyof PlantingExtras>): PlantingExtras;
}

/** The fields for a planting's centre and its trees with no donor. A backend with no `care` has neither. */
export function useExtras({ projectSlug, centre, extraCount }: Planting): Extras {
  const { t } = useTranslation('care');
  const { care } = useDesk().desk;
  const measures = useMeasureFields();
  if (!care) return { fields: [], of: () => ({}) };
  return {
    fields: [
      measures.position('centre', projectSlug, centre),
      {
        name: 'extraCount',
        kind: 'countOrNone',
        optional: true,
        max: TREES_AT_ONCE,
        hint: t('planting.extraHint'),
        initial: extraCount ? String(extraCount) : '',
      },
    ],
    of: (values) => ({ centre: positionOf(values.centre, centre), extraCount: countOf(values.extraCount) }),
  };
}
