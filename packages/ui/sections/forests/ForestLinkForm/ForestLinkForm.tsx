import { Failure } from '@arbolitos/domain/failure.ts';
import { checkEmail } from '@arbolitos/domain/fields/email.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useForestFailureText } from '../../../hooks/useForestFailureText.ts';
import { EntryForm } from '../../../primitives/EntryForm/EntryForm.tsx';

export interface ForestLinkFormProps {
  /** Mails that address the links to its forests, or rejects with a `Failure`. It must answer alike whether or not the address has any. */
  onSendLink: (email: string) => Promise<unknown>;
}

/**
 * Asks for a new link to one's personal forests.
 *
 * **Use something else** for the link to one's gifts: `GiftsLinkForm`.
 *
 * **Keyboard and screen readers:** as `EntryForm`.
 */
export function ForestLinkForm({ onSendLink }: ForestLinkFormProps): ReactElement {
  const { t } = useTranslation('personalForest');
  const { t: common } = useTranslation('common');
  const failureText = useForestFailureText();
  const failed = { title: common('error.title'), description: t('failures.unreachable') };
  return (
    <EntryForm
      fields={[
        {
          name: 'email',
          label: t('form.email'),
          type: 'email',
          autoComplete: 'email',
          required: true,
          check: checkEmail,
          describe: () => t('problems.email'),
        },
      ]}
      submitLabel={t('link.send')}
      purpose={t('link.purpose')}
      outcomes={{
        sent: { title: t('sent.title'), description: t('link.sent') },
        limited: failed,
        failed,
        unexpected: failed,
      }}
      describeLimit={(refusal) => failureText(new Failure('rate_limited', refusal))}
      onSend={({ email }) =>
        onSendLink(email).then(
          () => 'sent',
          (error: unknown) => {
            if (error instanceof Failure && error.code !== 'rate_limited') return 'failed';
            throw error;
          },
        )
      }
    />
  );
}
