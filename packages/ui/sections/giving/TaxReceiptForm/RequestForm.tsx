import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { Answer, TaxReceiptRequest, TaxRequests } from '@arbolitos/domain/donations/api.ts';
import { companyFormIn, parseRfc, regimesOf, usesOfRegime } from '@arbolitos/domain/donations/tax.ts';
import { NAME_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { useFormik } from 'formik';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useEarlyInput } from '../../../hooks/useEarlyInput.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { useFormDraft } from '../../../hooks/useFormDraft.ts';
import { useHydrated } from '../../../hooks/useHydrated.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ErrorSummary } from '../../../primitives/ErrorSummary/ErrorSummary.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { PrivacyNote } from '../../../primitives/PrivacyNote/PrivacyNote.tsx';
import { Select } from '../../../primitives/Select/Select.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { TextField } from '../../../primitives/TextField/TextField.tsx';
import { useFindById, useLanguage } from '../../../provider/UiContext.ts';
import { EMPTY_VALUES, FIELD_NAMES, taxSchemaOf, type TaxValues } from './rules.ts';
import { useCodeNames } from './useCodeNames.ts';

interface RequestFormProps {
  donation?: { confirmationId: string; email: string | null };
  /** What the donor's link opened. Its token then names the donation, and its last request fills the form. */
  opened?: TaxRequests;
  /** It has just taken the place of the button that opened it. */
  takesFocus: boolean;
  onRequest: (request: TaxReceiptRequest) => Promise<Answer<{ paymentCount: number }>>;
}

const ALL_REGIMES = [...new Set(regimesOf(null))].sort();
const CODE = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false };

export function RequestForm({ donation, opened, takesFocus, onRequest }: RequestFormProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const findById = useFindById();
  const { t: common } = useTranslation('common');
  const language = useLanguage();
  const failureText = useFailureText();
  const isHydrated = useHydrated();
  const idPrefix = useId();
  const { run, isBusy, failure } = useAsync<{ paymentCount: number }>();
  const [paymentCount, setPaymentCount] = useState<number>();
  const [refusals, setRefusals] = useState(0);
  const names = useCodeNames();
  const taxSchema = taxSchemaOf({ asksForDonation: !opened });

  const form = useFormik<TaxValues>({
    initialValues: EMPTY_VALUES,
    validationSchema: taxSchema,
    validateOnBlur: false,
    validateOnChange: refusals > 0,
    async onSubmit({ confirmationId, email, ...details }): Promise<void> {
      const proof = opened ? { receiptToken: opened.receiptToken } : { confirmationId, email };
      const sent = await run(() => dataOf(onRequest({ ...details, donation: proof, language })));
      if (sent) eraseDraft();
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
    for (const [name, value] of Object.entries(last?.details ?? {})) void setFieldValue(name, value, false);
  }, [opened, setFieldValue]);
  // A request that exists fills the form itself.
  const eraseDraft = useFormDraft(opened?.requests.length ? undefined : `tax:${confirmationId ?? ''}`, form);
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

  const rfc = parseRfc(values.rfc);
  // The chosen regime stays listed when the RFC changes, so that its error is about something visible.
  const regimes = ALL_REGIMES.filter((code) => code === values.regime || regimesOf(rfc).includes(code));
  const rfcWarning = rfc?.isGeneric ? t('genericRfc') : rfc?.checkDigitMatches === false && t('rfcWarning');
  const companyForm = rfc?.holder !== 'person' && companyFormIn(values.legalName);
  const hasNoEmail = !!opened && !opened.email;
  const none = { value: '', label: t('choose') };

  if (paymentCount !== undefined) {
    return (
      <Panel ref={outcome} tabIndex={-1} $surface="sage">
        <h2>{t('sent.title')}</h2>
        <p>{hasNoEmail ? t('made.noEmail') : t('sent.text', { count: paymentCount })}</p>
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
    <form ref={formRef} method="post" noValidate onSubmit={submit}>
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
          <TextField {...field('rfc')} {...CODE} hint={rfcWarning && <b role="status">{rfcWarning}</b>} />
          <TextField
            {...field('legalName')}
            autoComplete={rfc?.holder === 'company' ? 'organization' : 'name'}
            hint={
              companyForm ? (
                <b role="status">{t('companyForm', { form: companyForm })}</b>
              ) : (
                t('fields.legalName.hint')
              )
            }
          />
          <TextField {...field('postalCode')} inputMode="numeric" autoComplete="postal-code" />
          <Select
            {...field('regime')}
            options={[none, ...regimes.map((value) => ({ value, label: names.regime(value) }))]}
            onChange={({ target: { value: regime } }) =>
              void form.setValues({ ...values, regime, use: (regime && usesOfRegime(regime)[0]) || '' })
            }
          />
          <Select
            {...field('use')}
            hint={t('fields.use.hint')}
            options={
              values.regime
                ? usesOfRegime(values.regime).map((value) => ({ value, label: names.use(value) }))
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
