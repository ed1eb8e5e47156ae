import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { ScanLine } from 'lucide-react';
import {
  useId,
  useState,
  type ComponentProps,
  type FormEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { VisuallyHidden } from '@arbolitos/ui/primitives/VisuallyHidden/VisuallyHidden.tsx';
import { TreeRows } from '../batch/TreeRows.tsx';
import { Body, Thumb } from './parts.ts';
import { StepTitle } from './StepTitle.tsx';

interface TypeStepProps extends Omit<ComponentProps<typeof TreeRows>, 'search'> {
  notes: ReactNode;
  offers: ReactNode;
  onText: (text: string) => void;
  onScan: () => void;
}

/** One box both takes an ID and narrows the list. */
export function TypeStep({ notes, offers, onText, onScan, ...rows }: TypeStepProps): ReactElement {
  const { t } = useTranslation('field');
  const formId = useId();
  const [typed, setTyped] = useState('');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (typed.trim()) onText(typed);
  };
  return (
    <>
      <Body style={{ flex: 'none' }}>
        <VisuallyHidden as="div">
          <StepTitle>{t('tag.type')}</StepTitle>
        </VisuallyHidden>
        {notes}
        <form id={formId} onSubmit={submit}>
          <TextField
            label={t('tag.label')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
          />
        </form>
      </Body>
      <Body>
        <TreeRows {...rows} search={typed} />
      </Body>
      <Thumb>
        {offers}
        <Button variant="outline" onClick={onScan}>
          <ScanLine />
          {t('tag.backToCamera')}
        </Button>
        {typed.trim() && (
          <Button type="submit" form={formId} variant={offers ? 'outline' : 'primary'}>
            {t('tag.open')}
          </Button>
        )}
      </Thumb>
    </>
  );
}
