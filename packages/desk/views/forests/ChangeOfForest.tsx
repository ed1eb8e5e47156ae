import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { LazyFold } from '../../kit/LazyFold.tsx';
import type { ForestChange, NamedForest } from '../../port/forests.ts';
import { useForestField } from './useForestField.tsx';

interface ChangeOfForestProps {
  title: string;
  summary?: string;
  variant?: 'ruled';
  hint: string;
  current: NamedForest | null;
  run(change: ForestChange): Promise<void>;
}

function Form({ hint, current, run }: ChangeOfForestProps): ReactElement {
  const { t } = useTranslation('desk');
  const { fields } = useForestField({ initial: current?.id, hint });
  return (
    <DeskForm
      edits
      fields={fields.map((field) => ({
        ...field,
        // Also one that is no longer listed, since its owner was erased.
        initial: current?.id ?? '',
        options: current ? [{ value: current.id, label: current.title }] : undefined,
      }))}
      submitLabel={t('save')}
      run={({ forest }, { seen }) => run({ from: seen?.forest || null, to: forest || null })}
      done={t('saved')}
    />
  );
}

/** Changes which forest a record belongs to. The forests are read only once it is unfolded. */
export function ChangeOfForest(props: ChangeOfForestProps): ReactElement {
  const { title, summary, variant } = props;
  return (
    <LazyFold {...{ title, summary, variant }}>
      <Form {...props} />
    </LazyFold>
  );
}
