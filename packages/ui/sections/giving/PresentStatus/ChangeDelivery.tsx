import { deliveryOf, draftOfPresent, presentProblems } from '@arbolitos/domain/presents/draft.ts';
import type { Present, PresentDelivery } from '@arbolitos/domain/presents/records.ts';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useFindById } from '../../../provider/UiContext.ts';
import { DeliveryFields, useDeliveryError } from './DeliveryFields.tsx';

interface ChangeDeliveryProps {
  present: Present;
  isBusy: boolean;
  onSubmit: (delivery: PresentDelivery) => void;
}

/** Another address or day for a present that has not been sent. */
export function ChangeDelivery({ present, isBusy, onSubmit }: ChangeDeliveryProps): ReactElement {
  const { t } = useTranslation('presentStatus');
  const describe = useDeliveryError();
  const findById = useFindById();
  const idPrefix = useId();
  const [draft, setDraft] = useState(() => draftOfPresent(present, new Date()));
  const [isRefused, setIsRefused] = useState(false);
  const problems = presentProblems(draft, new Date());
  const isPaid = present.delivery !== 'unpaid';

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const [faulty] = Object.keys(presentProblems(draft, new Date()));
    setIsRefused(!!faulty);
    if (faulty) findById(idPrefix + faulty)?.focus();
    else onSubmit(deliveryOf(draft));
  };

  return (
    <Stack as="form" method="post" noValidate onSubmit={submit}>
      <DeliveryFields
        draft={draft}
        onChange={(values) => setDraft({ ...draft, ...values })}
        field={(name) => {
          const problem = isRefused && problems[name];
          return { id: idPrefix + name, error: problem ? describe(name, problem) : undefined };
        }}
        nowLabel={t(isPaid ? 'fields.now' : 'fields.oncePaid')}
      />
      <Button type="submit" aria-disabled={isBusy}>
        {t(isBusy ? 'change.working' : isPaid && draft.timing === 'now' ? 'change.send' : 'change.save')}
      </Button>
    </Stack>
  );
}
