import { ArrowLeft, LockKeyhole } from 'lucide-react';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { PrivacyNote } from '../../../primitives/PrivacyNote/PrivacyNote.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { eyebrow, spreadRow } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';
import { EmailOffer } from '../EmailOffer/EmailOffer.tsx';
import { MethodChoice } from './MethodChoice.tsx';
import { NewPrice } from './NewPrice.tsx';
import { PayPalButton } from './PayPalButton.tsx';
import { PersonalTouches } from './PersonalTouches.tsx';
import { isBlank } from './rules.ts';
import { Missing, StepForm } from './stepStyles.ts';
import { Total } from './Total.tsx';
import { useStepFields } from './useStepFields.tsx';
import type { Wizard } from './useWizard.ts';

const Head = styled.div`
  ${spreadRow(space[2])}

  p {
    ${eyebrow}
  }
  button {
    margin-right: calc(-1 * ${space[4]});
  }
`;

const Pair = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
  gap: ${space[4]};
`;

interface PaymentStepProps {
  wizard: Wizard;
  /** What the total buys, if not trees. */
  effect?: string;
  /** Leaves out project, dedication and leaderboard. */
  isPlain?: boolean;
}

/** The second step: who gives, and how they pay. */
export function PaymentStep({ wizard, effect, isPlain }: PaymentStepProps): ReactElement {
  const { t } = useTranslation('donate');
  const failureText = useFailureText();
  const missingId = useId();
  const { draft, form, dispatch, flow, payment } = wizard;
  const fields = useStepFields(wizard, draft);
  const { field, accept, summary } = fields;
  const [isUnpaid, setIsUnpaid] = useState(false);
  const [isButtonBroken, setIsButtonBroken] = useState(false);

  const paypal = flow.methods.status === 'ready' ? flow.methods.data.paypal : null;
  const wantsButton = draft.card === 'tree' && draft.method === 'paypal';
  const embedded = wantsButton && !isButtonBroken && paypal;
  const missing =
    (!draft.method && t('missing.method')) ||
    (draft.method === 'gift' && isBlank(draft.giftCode) && t('missing.giftCode')) ||
    (embedded && t('missing.paypal'));
  const isBusy = form.isSubmitting || payment.isBusy;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!missing && !isBusy && accept()) void form.submitForm();
  };

  return (
    <StepForm method="post" noValidate onSubmit={submit} onFocus={flow.onTouch}>
      <Head>
        <div>
          <p>{t('secondStep')}</p>
          <h3>{t('detailsTitle')}</h3>
        </div>
        <Button
          variant="quiet"
          disabled={isBusy}
          onClick={() => dispatch({ type: 'open', card: draft.card, step: 1 })}
        >
          <ArrowLeft />
          {t('buttons.back')}
        </Button>
      </Head>
      {flow.notice === 'unpaid' && <Notice>{t('unpaid')}</Notice>}
      {summary}
      {/* On this step, because Enter leaves the first before anything under its field could be read. */}
      <EmailOffer email={wizard.draft.email} onTake={(email) => wizard.fill({ email })} />
      <Pair>
        <TextField {...field('firstName')} autoComplete="given-name" autoCapitalize="words" required />
        <TextField {...field('lastName')} autoComplete="family-name" autoCapitalize="words" required />
      </Pair>
      <TextField {...field('phone')} type="tel" autoComplete="tel" />
      {flow.offersUpdates && (
        <Checkbox
          label={t('updates.label')}
          hint={t('updates.hint')}
          checked={!!draft.wantsUpdates}
          onChange={({ target }) => wizard.fill({ wantsUpdates: target.checked })}
        />
      )}
      {!isPlain && <PersonalTouches wizard={wizard} fields={fields} />}
      <MethodChoice wizard={wizard} />
      {draft.method === 'gift' && (
        <TextField
          {...field('giftCode')}
          hint={t('hints.giftCode')}
          placeholder={t('errors.giftCode')}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          required
        />
      )}
      <Total wizard={wizard} draft={draft} effect={effect} />
      {/* After a lost answer, nobody knows that nothing was charged. */}
      {wizard.isRepriced && payment.failure?.code !== 'unreachable' && <NewPrice wizard={wizard} />}
      {payment.failure && <Notice variant="error">{failureText(payment.failure)}</Notice>}
      {isUnpaid && !payment.failure && <Notice>{t('unpaid')}</Notice>}
      {wantsButton && isButtonBroken && <Notice>{t('paypalRedirect')}</Notice>}
      {embedded && (
        <PayPalButton
          wizard={wizard}
          sdkUrl={embedded.sdkUrl}
          accept={accept}
          onUnpaid={setIsUnpaid}
          onBroken={() => setIsButtonBroken(true)}
        />
      )}
      <Stack $gap={2}>
        <Button
          type="submit"
          size="large"
          variant="primary"
          disabled={!!missing}
          aria-disabled={isBusy || undefined}
          aria-describedby={missingId}
          // The second half of a double click must not agree to a price that the first brought up.
          onClick={(event) => wizard.isRepriced && event.detail > 1 && event.preventDefault()}
        >
          <LockKeyhole />
          {t(isBusy ? 'buttons.finishing' : 'buttons.finish')}
        </Button>
        <Missing id={missingId}>{missing || t('receiptTo', { email: draft.email.trim() })}</Missing>
        <PrivacyNote purpose={t('purpose')} />
      </Stack>
    </StepForm>
  );
}
