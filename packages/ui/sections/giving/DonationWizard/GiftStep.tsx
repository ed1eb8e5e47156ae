import { parseGiftCode } from '@arbolitos/domain/donations/codes.ts';
import { pledgeOf, type DonationCardId, type DonationDraft } from '@arbolitos/domain/donations/draft.ts';
import { parseCount } from '@arbolitos/domain/fields/count.ts';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { space } from '../../../tokens/tokens.ts';
import { GIFT_FIELDS } from './GiftFields.tsx';
import { isBlank } from './rules.ts';
import { Missing, StepForm } from './stepStyles.ts';
import { Total } from './Total.tsx';
import { useStepFields } from './useStepFields.tsx';
import type { Wizard } from './useWizard.ts';

const Foot = styled(Stack)`
  margin-block: auto calc(-1 * ${space[3]});
`;

/** The first step: what is given, and the donor's e-mail. */
export function GiftStep({ wizard, card }: { wizard: Wizard; card: DonationCardId }): ReactElement {
  const { t } = useTranslation('donate');
  const { t: common } = useTranslation('common');
  const missingId = useId();
  const { form, dispatch, flow } = wizard;
  const draft: DonationDraft = { ...wizard.draft, card, step: 1 };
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

  const paysByCode = form.values.method === 'gift' && card !== 'recurring' && card === wizard.draft.card;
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
    <StepForm ref={formRef} method="post" noValidate onSubmit={submit} onFocus={touch}>
      <noscript>
        <Notice>{common('form.needsScripts')}</Notice>
      </noscript>
      {summary}
      {code && <Notice>{t('codeIsReady', { code })}</Notice>}
      <GiftFields wizard={wizard} field={field} onCountReadable={setCountReadable} />
      <Foot>
        <TextField {...field('email')} type="email" autoComplete="email" hint={t('hints.email')} required />
        <Total wizard={wizard} draft={draft} />
        <Stack $gap={2}>
          <Button
            type="submit"
            size="large"
            variant={wizard.draft.card === card ? 'primary' : 'solid'}
            disabled={missing.length > 0}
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
      </Foot>
    </StepForm>
  );
}
