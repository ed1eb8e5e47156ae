import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { Answer, TaxReceiptRequest } from '@arbolitos/domain/donations/api.ts';
import { parseRfc, TAX_REGIMES, usesOfRegime } from '@arbolitos/domain/donations/tax.ts';
import { NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { useFormik } from 'formik';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { useHydrated } from '../../../hooks/useHydrated.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ErrorSummary } from '../../../primitives/ErrorSummary/ErrorSummary.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { PrivacyNote } from '../../../primitives/PrivacyNote/PrivacyNote.tsx';
import { Select } from '../../../primitives/Select/Select.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { EMPTY_VALUES, FIELD_NAMES, taxSchema, type TaxValues } from './rules.ts';

export interface TaxReceiptFormProps {
  /** Fills in which donation it is, when the donor came by a link. It may arrive after the form. */
  donation?: { confirmationId: string; email: string };
  /** Stores a valid request. A refusal is explained in the form, which keeps all that was typed. */
  onRequest: (request: TaxReceiptRequest) => Promise<Answer<{ paymentCount: number }>>;
}

const ALL_REGIMES = [...new Set(Object.values(TAX_REGIMES).flat())].sort();
const CODE = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false };

/**
 * Asks for the Mexican tax receipt (CFDI) of a paid donation. It offers only the regimes that fit the RFC, and the uses that fit the regime.
 *
 * **Use something else** for the certificate of a gift, which needs no request: `DonationRecord`.
 *
 * **Keyboard and screen readers:** Enter sends it. Focus moves to a summary of errors, or to the confirmation.
 */
export function TaxReceiptForm({ donation, onRequest }: TaxReceiptFormProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const { t: common } = useTranslation('common');
  const language = useLanguage();
  const failureText = useFailureText();
  const isHydrated = useHydrated();
  const idPrefix = useId();
  const { run, isBusy, failure } = useAsync<{ paymentCount: number }>();
  const [paymentCount, setPaymentCount] = useState<number>();
  const [refusals, setRefusals] = useState(0);

  const form = useFormik<TaxValues>({
    initialValues: EMPTY_VALUES,
    validationSchema: taxSchema,
    validateOnBlur: false,
    validateOnChange: refusals > 0,
    async onSubmit({ confirmationId, email, ...details }) {
      const sent = await run(() =>
        dataOf(onRequest({ ...details, donation: { confirmationId, email }, language })),
      );
      setPaymentCount(sent?.paymentCount);
    },
  });
  const { values, setFieldValue } = form;
  const formRef = useEarlyInput((name, typed) => void setFieldValue(name, typed));
  const { confirmationId, email } = donation ?? {};
  useEffect(() => {
    if (confirmationId) void setFieldValue('confirmationId', confirmationId, false);
    if (email) void setFieldValue('email', email, false);
  }, [confirmationId, email, setFieldValue]);

  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => outcome.current?.focus(), [refusals, paymentCount]);
  const correct = (): void => {
    flushSync(() => setPaymentCount(undefined));
    document.getElementById(`${idPrefix}rfc`)?.focus();
  };
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    await form.submitForm();
    if (!taxSchema.isValidSync(values)) setRefusals((count) => count + 1);
  };

  const errorOf = (name: keyof TaxValues): string | undefined =>
    form.errors[name] === 'tooLong'
      ? common('form.tooLong', { field: t(`fields.${name}.label`), max: NAME_MAX_LENGTH })
      : form.errors[name] && t(`fields.${name}.error`);
  const field = (name: keyof TaxValues) => ({
    ...form.getFieldProps(name),
    id: idPrefix + name,
    label: t(`fields.${name}.label`),
    error: errorOf(name),
    required: true,
  });
  const errors = FIELD_NAMES.map((name) => ({
    fieldId: idPrefix + name,
    message: errorOf(name) ?? '',
  })).filter(({ message }) => message);

  const rfc = parseRfc(values.rfc);
  // The chosen regime stays listed when the RFC changes, so that its error is about something visible.
  const regimes = ALL_REGIMES.filter(
    (code) => !rfc || code === values.regime || TAX_REGIMES[rfc.holder].includes(code),
  );
  const regimeNames: Partial<Record<string, string>> = t('regimes', { returnObjects: true });
  const none = { value: '', label: t('choose') };

  if (paymentCount !== undefined) {
    return (
      <Panel ref={outcome} tabIndex={-1} $surface="sage">
        <h2>{t('sent.title')}</h2>
        <p>{t('sent.text', { count: paymentCount })}</p>
        <Button variant="outline" onClick={correct}>
          {t('sent.correct')}
        </Button>
      </Panel>
    );
  }
  return (
    <form ref={formRef} method="post" noValidate onSubmit={submit}>
      <noscript>{common('form.needsScripts')}</noscript>
      <Stack $gap={5}>
        {errors.length > 0 && <ErrorSummary ref={outcome} errors={errors} />}
        <Panel>
          <h2>{t('donation')}</h2>

          <TextField {...field('confirmationId')} {...CODE} hint={t('fields.confirmationId.hint')} />
          <TextField {...field('email')} type="email" autoComplete="email" />
        </Panel>
        <Panel>
          <h2>{t('details')}</h2>
          <TextField
            {...field('rfc')}
            {...CODE}
            hint={rfc?.checkDigitMatches === false && <b role="status">{t('rfcWarning')}</b>}
          />
          <TextField
            {...field('legalName')}
            autoComplete={rfc?.holder === 'company' ? 'organization' : 'name'}
            hint={t('fields.legalName.hint')}
          />
          <TextField {...field('postalCode')} inputMode="numeric" autoComplete="postal-code" />
          <Select
            {...field('regime')}
            options={[
              none,
              ...regimes.map((value) => ({ value, label: `${value} · ${regimeNames[value] ?? ''}` })),
            ]}
            onChange={({ target: { value: regime } }) =>
              void form.setValues({ ...values, regime, use: (regime && usesOfRegime(regime)[0]) || '' })
            }
          />
          <Select
            {...field('use')}
            hint={t('fields.use.hint')}
            options={
              values.regime
                ? usesOfRegime(values.regime).map((value) => ({
                    value,
                    label: `${value} · ${t(`uses.${value}`)}`,
                  }))
                : [none]
            }
          />
        </Panel>
        {failure && <Notice variant="error">{failureText(failure)}</Notice>}
        <PrivacyNote purpose={t('purpose')} />
        <Button
          type="submit"
          variant="primary"
          size="large"
          disabled={!isHydrated}
          aria-disabled={isBusy || undefined}
        >
          {isBusy ? common('form.sending') : t('send')}
        </Button>
      </Stack>
    </form>
  );
}
