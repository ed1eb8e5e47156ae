import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { pledgeOf } from '@arbolitos/domain/donations/draft.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { useHydrated } from '../../../hooks/useHydrated.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { row } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';
import { Assurance } from './Assurance.tsx';
import { GIFT_FIELDS, TreeNames } from './GiftFields.tsx';
import { Grove } from './Grove.tsx';
import { isBlank } from './rules.ts';
import { Missing, StepForm } from './stepStyles.ts';
import { Total } from './Total.tsx';
import { useStepFields } from './useStepFields.tsx';
import type { Wizard } from './useWizard.ts';

// Close enough for a phone to show the amount at once, and the button after a short scroll.
const Form = styled(StepForm)`
  @container (max-width: 26rem) {
    [data-state='chosen'] > & {
      gap: ${space[3]};
      padding: ${space[3]} ${space[4]} ${space[4]};
    }
  }
  ${Missing} {
    min-height: 0;
  }
`;

const Sum = styled.div`
  ${row(space[3])}

  > svg {
    flex: 0 1 12rem;
    min-width: 0;
    height: auto;
    min-height: 2.75rem;

    @container (max-width: 19.5rem) {
      display: none;
    }
  }
  > div {
    flex: 1 1 0;
    min-width: min(100%, 12.5rem);
  }
  > svg + div p:first-child {
    justify-content: end;
    gap: ${space[2]};
  }
`;

/** The first step: what is given, and the donor's e-mail. */
export function GiftStep({ wizard }: { wizard: Wizard }): ReactElement {
  const { t } = useTranslation('donate');
  const { t: common } = useTranslation('common');
  const missingId = useId();
  const isHydrated = useHydrated();
  const { form, draft, dispatch, flow } = wizard;
  const { card } = draft;
  const { field, problems, accept, summary } = useStepFields(wizard, draft);
  const [isCountReadable, setCountReadable] = useState(true);
  const GiftFields = GIFT_FIELDS[card];

  const formRef = useEarlyInput((name, typed) => {
    const isCount = name === 'countTrees' || name === 'countPhotos';
    const count = parseCount(typed);
    if (!isCount) void form.setFieldValue(name, typed);
    else if (count !== null) dispatch({ type: name, count });
  });

  const unnamed = card === 'photo' ? draft.treeNames.filter(isBlank).length : 0;
  const missing = [
    isCountReadable ? problems.treeCount && t('missing.trees') : t('missing.wholeCount'),
    unnamed && t(draft.treeNames.length > 1 ? 'missing.names' : 'missing.name', { count: unnamed }),
    (problems.singleAmount ?? problems.monthlyAmount) && t('missing.amount'),
    isBlank(draft.email) && t('missing.email'),
  ].filter((thing) => typeof thing === 'string');

  const paysByCode = form.values.method === 'gift' && card !== 'recurring';
  const code = paysByCode && parseGiftCode(draft.giftCode);

  const touch = (): void => {
    flow.onTouch?.();
    if (form.values.card !== card || form.values.step !== 1) dispatch({ type: 'open', card, step: 1 });
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (accept()) dispatch({ type: 'open', card, step: 2 });
  };

  return (
    <Form ref={formRef} method="dialog" noValidate onSubmit={submit} onFocus={touch}>
      <noscript>
        <Notice>{common('form.needsScripts')}</Notice>
      </noscript>
      {summary}
      {code && <Notice>{t('codeIsReady', { code })}</Notice>}
      <GiftFields
        wizard={wizard}
        field={field}
        isCountReadable={isCountReadable}
        onCountReadable={setCountReadable}
      />
      <Sum>
        {card === 'tree' && <Grove count={draft.treeCount} />}
        <Total wizard={wizard} draft={draft} isRunning />
      </Sum>
      {card === 'photo' && <TreeNames names={draft.treeNames} field={field} />}
      <TextField {...field('email')} type="email" autoComplete="email" hint={t('hints.email')} required />
      <Stack $gap={2}>
        <Button
          type="submit"
          size="large"
          variant="primary"
          disabled={isHydrated && missing.length > 0}
          // A disabled button would lose a tap that comes before the scripts.
          aria-disabled={!isHydrated || undefined}
          aria-describedby={missingId}
        >
          {t(`buttons.${pledgeOf(draft).kind}`)}
        </Button>
        <Missing id={missingId}>
          {missing.length > 0
            ? t('missing.sentence', {
                things: missing.reduce((first, second) => t('missing.both', { first, second })),
              })
            : t('nextStep')}
        </Missing>
      </Stack>
      {!code && <Assurance wizard={wizard} />}
    </Form>
  );
}
