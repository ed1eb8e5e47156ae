import { nullIf } from '@arbolitos/domain/failure.ts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { FormField } from '../../kit/DeskForm/fields.ts';
import { useDeskQuery, type Loaded } from '../../kit/useDeskQuery.ts';
import type { DeskForest } from '../../port/forests.ts';
import { ForestPicker } from './ForestPicker.tsx';

interface ForestFieldOptions {
  /** The ID of the forest that is chosen at first, such as the address's `forest`. One that does not exist is none. */
  initial?: string | null;
  hint?: string;
  /** What choosing none means. "None" by default. */
  none?: string;
}

interface ForestField {
  /** To spread into a form's fields. Its value is the forest's ID. Empty when the backend has no forests. */
  fields: FormField<'forest'>[];
  /** The one that is chosen now, with its title, project and agreed price. */
  forest: DeskForest | null;
  /** The `initial` forest. Show the form inside `WhenLoaded` with this, as a form reads its first values once. */
  loaded: Loaded<DeskForest | null>;
}

/** An optional choice of a forest, for a `DeskForm`. */
export function useForestField({ initial, hint, none }: ForestFieldOptions = {}): ForestField {
  const { t } = useTranslation('deskForests');
  const { forests } = useDesk().desk;
  const isWanted = !!forests && !!initial;
  const first = useDeskQuery(
    async () => (isWanted ? forests.get(initial).catch(nullIf('not_found')) : null),
    initial,
  );
  const loaded = isWanted ? first : { ...first, data: null };
  const [picked, setPicked] = useState<DeskForest | null>();
  const forest = picked === undefined ? (loaded.data ?? null) : picked;
  if (!forests) return { fields: [], forest, loaded };

  const field: FormField<'forest'> = {
    name: 'forest',
    optional: true,
    hint,
    initial: loaded.data === null ? null : initial,
    control: (props) => (
      <ForestPicker
        {...props}
        forests={forests}
        chosen={[forest, loaded.data].find((known) => known?.id === props.value) ?? null}
        none={none ?? t('picker.none')}
        onChoose={setPicked}
      />
    ),
  };
  return { fields: [field], forest, loaded };
}
