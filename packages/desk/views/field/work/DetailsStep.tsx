import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../../kit/DeskForm/DeskForm.tsx';
import { Help } from '../../../kit/DeskPage/parts.ts';
import { Body } from './parts.ts';
import { StepTitle } from './StepTitle.tsx';
import type { Details } from './useDraft.ts';

interface DetailsStepProps {
  initial: Details;
  /** Asks for the species and the place too. */
  plants: boolean;
  isNewDay: boolean;
  onChoose: (details: Details) => void;
  onCancel?: () => void;
}

export function DetailsStep({
  initial,
  plants,
  isNewDay,
  onChoose,
  onCancel,
}: DetailsStepProps): ReactElement {
  const { t } = useTranslation('field');
  return (
    <Body>
      <StepTitle>{t(plants ? 'work.details' : 'work.day')}</StepTitle>
      {isNewDay ? <Notice>{t('work.newDay')}</Notice> : <Help>{t('work.detailsHint')}</Help>}
      <DeskForm
        fields={[
          { name: 'species', initial: initial.species, when: () => plants },
          { name: 'place', initial: initial.place, optional: true, when: () => plants },
          { name: 'workedOn', kind: 'pastDay', initial: initial.on },
        ]}
        variant="primary"
        submitLabel={t('work.go')}
        run={async ({ species, place, workedOn }) =>
          onChoose({ on: workedOn, species: cleanLine(species), place: cleanLine(place) })
        }
      >
        {onCancel && (
          <Button variant="outline" onClick={onCancel}>
            {t('work.cancel')}
          </Button>
        )}
      </DeskForm>
    </Body>
  );
}
