import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../../kit/DeskForm/DeskForm.tsx';
import { countOf, type Values } from '../../../kit/DeskForm/fields.ts';
import type { FieldEntry } from '../../../port/field.ts';

type Name = 'workedOn' | 'species' | 'place' | 'aliveTrees' | 'lostTrees';

/** More than any planting has. */
const COUNT_MAX = 1_000_000;

function corrected(entry: FieldEntry, values: Values<Name>): FieldEntry {
  const on = values.workedOn;
  if (entry.kind === 'visit') return { ...entry, on };
  if (entry.kind === 'plant')
    return { ...entry, on, species: cleanLine(values.species), place: cleanLine(values.place) };
  const alive = countOf(values.aliveTrees);
  return { ...entry, on, alive, lookedAt: alive + countOf(values.lostTrees) };
}

interface CorrectionProps {
  entry: FieldEntry;
  onCorrect: (entry: FieldEntry) => Promise<void>;
}

/** The values for which the server can refuse a record. */
export function Correction({ entry, onCorrect }: CorrectionProps): ReactElement {
  const { t } = useTranslation('field');
  const plant = entry.kind === 'plant' ? entry : undefined;
  const count = entry.kind === 'count' ? entry : undefined;
  const counted = { kind: 'countOrNone', max: COUNT_MAX, when: () => !!count } as const;
  return (
    <Fold title={t('queue.correct')} variant="ruled">
      <DeskForm<Name, void>
        fields={[
          { name: 'workedOn', kind: 'pastDay', initial: entry.on },
          { name: 'species', initial: plant?.species, when: () => !!plant },
          { name: 'place', initial: plant?.place, optional: true, when: () => !!plant },
          { ...counted, name: 'aliveTrees', initial: count && String(count.alive) },
          { ...counted, name: 'lostTrees', initial: count && String(count.lookedAt - count.alive) },
        ]}
        submitLabel={t('queue.saveCorrection')}
        run={(values) => onCorrect(corrected(entry, values))}
      />
    </Fold>
  );
}
