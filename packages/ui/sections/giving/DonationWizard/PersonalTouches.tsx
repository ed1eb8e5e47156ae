import { DETAILS } from '@arbolitos/domain/donations/details.ts';
import { DONOR_TYPES } from '@arbolitos/domain/donations/kinds.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox.tsx';
import { Fold } from '../../../primitives/Fold/Fold.tsx';
import { RadioCards } from '../../../primitives/RadioCards/RadioCards.tsx';
import { Select } from '../../../primitives/Select/Select.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import type { StepFields } from './useStepFields.tsx';
import type { Wizard } from './useWizard.ts';

/** Project, dedication and leaderboard, folded away until one has a value. A forest's givers see at once that they can be named. */
export function PersonalTouches({ wizard, fields }: { wizard: Wizard; fields: StepFields }): ReactElement {
  const { t } = useTranslation('donate');
  const { draft, fill } = wizard;
  const { projects = [], forest } = wizard.flow;
  const { field, refusals } = fields;

  return (
    // A refused attempt starts it afresh, and so open: the faulty field may be inside.
    <Fold
      key={refusals}
      title={t('options.title')}
      summary={t('options.summary')}
      reveal={!!(forest || draft.projectSlug || DETAILS.some((detail) => draft[detail]) || draft.isListed)}
    >
      {projects.length > 0 && (
        <Select
          label={t('fields.projectSlug')}
          options={[
            { value: '', label: t('fields.anyProject') },
            ...projects.map(({ slug, name }) => ({ value: slug, label: name })),
          ]}
          value={draft.projectSlug}
          onChange={(event) => fill({ projectSlug: event.target.value })}
        />
      )}
      {DETAILS.map((detail) => (
        <TextField
          key={detail}
          {...field(detail)}
          hint={field(detail).hint ?? t(`hints.${detail}`)}
          autoComplete="off"
          autoCapitalize="words"
        />
      ))}
      <Checkbox
        label={t('fields.isListed')}
        hint={`${t('hints.isListed')} ${t('hints.listedInForest')}`}
        checked={draft.isListed}
        onChange={(event) => fill({ isListed: event.target.checked })}
      />
      {draft.isListed && (
        <>
          <TextField
            {...field('publicName')}
            autoComplete={draft.donorType === 'company' ? 'organization' : 'nickname'}
            autoCapitalize="words"
            required
          />
          <RadioCards
            inline
            legend={t('fields.donorType')}
            options={DONOR_TYPES.map((value) => ({ value, label: t(`fields.${value}`) }))}
            value={draft.donorType}
            onChange={(donorType) => fill({ donorType })}
          />
        </>
      )}
    </Fold>
  );
}
