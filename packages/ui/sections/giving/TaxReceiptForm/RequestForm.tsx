import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type {
  Answer,
  TaxReceiptAnswer,
  TaxReceiptRequest,
  TaxRequests,
} from '@arbolitos/domain/donations/api.ts';
import { parseRfc, usesOfRegime } from '@arbolitos/domain/donations/tax.ts';
import { NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { useFormik } from 'formik';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { useFormDraft } from '../../../hooks/useFormDraft.ts';
import { useTaxGuidance } from '../../../hooks/useTaxGuidance.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox.tsx';
import { ErrorSummary } from '../../../primitives/ErrorSummary/ErrorSummary.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { PrivacyNote } from '../../../primitives/PrivacyNote/PrivacyNote.tsx';
import { Select } from '../../../primitives/Select/Select.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { useFindById, useLanguage } from '../../../provider/UiContext.ts';
import { EMPTY_VALUES, FIELD_NAMES, taxSchemaOf, type TaxValues } from './rules.ts';

interface RequestFormProps {
  donation?: { confirmationId: string; email: string | null };
  /** What the donor's link opened. Its token then names the donation, and its last request fills the form. */
  opened?: TaxRequests;
  /** It has just taken the place of the button that opened it. */
  takesFocus: boolean;
  coversRenewals: boolean;
  onCoversRenewals: (isTicked: boolean) => void;
  onRequest: (request: TaxReceiptRequest) => Promise<Answer<TaxReceiptAnswer>>;
}

const CODE = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false };

export function RequestForm({
  donation,
  opened,
  takesFocus,
  coversRenewals,
  onCoversRenewals,
  onRequest,
}: RequestFormProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const findById = useFindById();
  const { t: common } = useTranslation('common');
  const language = useLanguage();
  const failureText = useFailureText();
  const idPrefix = useId();
  const { run, isBusy, failure } = useAsync<TaxReceiptAnswer>();
  const [paymentCount, setPaymentCount] = useState<number>();
  const [sentForRenewals, setSentForRenewals] = useState(false);
  const stands = sentForRenewals || !!opened?.standing;
  const [refusals, setRefusals] = useState(0);
  const guidanceOf = useTaxGuidance();
  const taxSchema = taxSchemaOf({ asksForDonation: !opened });

  const form = useFormik<TaxValues>({
    initialValues: EMPTY_VALUES,
    validationSchema: taxSchema,
    validateOnBlur: false,
    validateOnChange: refusals > 0,
    async onSubmit({ confirmationId, email, ...details }): Promise<void> {
      const proof = opened ? { receiptToken: opened.receiptToken } : { confirmationId, email };
      const request = { ...details, donation: proof, language, ...(opened?.willRenew && { coversRenewals }) };
      const sent = await run(() => dataOf(onRequest(request)));
      if (sent) {
        eraseDraft();
        setSentForRenewals(!!sent.coversRenewals);
      }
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
  useEffect(() => {
    const last = opened?.requests.find(({ state }) => state === 'requested') ?? opened?.requests[0];
    for (const [name, value] of Object.entries(opened?.standing ?? last?.details ?? {}))
      void setFieldValue(name, value, false);
  }, [opened, setFieldValue]);
  // A request that exists fills the form itself.
  const eraseDraft = useFormDraft(
    opened?.requests.length || opened?.standing ? undefined : `tax:${confirmationId ?? ''}`,
    form,
  );
  useEffect(() => {
    if (takesFocus) findById(`${idPrefix}rfc`)?.focus();
  }, [takesFocus, idPrefix, findById]);

  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => outcome.current?.focus(), [refusals, paymentCount]);
  const correct = (): void => {
    flushSync(() => setPaymentCount(undefined));
    findById(`${idPrefix}rfc`)?.focus();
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

  const { warnings, options } = guidanceOf(values);
  const hasNoEmail = !!opened && !opened.email;

  if (paymentCount !== undefined) {
    return (
      <Panel ref={outcome} tabIndex={-1} $surface="sage">
        <h2>{t('sent.title')}</h2>
        {paymentCount > 0 && (
          <p>{hasNoEmail ? t('made.noEmail') : t('sent.text', { count: paymentCount })}</p>
        )}
        {sentForRenewals && <p>{t('renewals.text')}</p>}
        {donation ? (
          <Button variant="outline" onClick={correct}>
            {t('sent.correct')}
          </Button>
        ) : (
          <p>{t('sent.correctByMail')}</p>
        )}
      </Panel>
    );
  }
  return (
    <form ref={formRef} method="dialog" noValidate onSubmit={submit}>
      <noscript>{common('form.needsScripts')}</noscript>
      <Stack $gap={5}>
        {errors.length > 0 && <ErrorSummary ref={outcome} errors={errors} />}
        <Panel>
          <h2>{t('donation')}</h2>
          <TextField
            {...field('confirmationId')}
            {...CODE}
            readOnly={!!opened}
            hint={!opened && t('fields.confirmationId.hint')}
          />
          {!hasNoEmail && (
            <TextField {...field('email')} type="email" autoComplete="email" readOnly={!!opened} />
          )}
        </Panel>
        <Panel>
          <h2>{t('details')}</h2>
          <TextField {...field('rfc')} {...CODE} hint={warnings.rfc && <b role="status">{warnings.rfc}</b>} />
          <TextField
            {...field('legalName')}
            autoComplete={parseRfc(values.rfc)?.holder === 'company' ? 'organization' : 'name'}
            hint={warnings.legalName ? <b role="status">{warnings.legalName}</b> : t('fields.legalName.hint')}
          />
          <TextField {...field('postalCode')} inputMode="numeric" autoComplete="postal-code" />
          <Select
            {...field('regime')}
            options={options.regime}
            onChange={({ target: { value: regime } }) =>
              void form.setValues({ ...values, regime, use: (regime && usesOfRegime(regime)[0]) || '' })
            }
          />
          <Select {...field('use')} hint={t('fields.use.hint')} options={options.use} />
          {opened?.willRenew && stands && <p>{t('renewals.changing')}</p>}
          {opened?.willRenew && !stands && (
            <Checkbox
              label={t('renewals.label')}
              hint={t('renewals.hint')}
              checked={coversRenewals}
              onChange={({ target }) => onCoversRenewals(target.checked)}
            />
          )}
        </Panel>
        {failure && <Notice variant="error">{failureText(failure)}</Notice>}
        <PrivacyNote purpose={t('purpose')} />
        <Button type="submit" variant="primary" size="large" aria-disabled={isBusy || undefined}>
          {isBusy ? common('form.sending') : t(stands ? 'renewals.save' : 'send')}
        </Button>
      </Stack>
    </form>
  );
}
