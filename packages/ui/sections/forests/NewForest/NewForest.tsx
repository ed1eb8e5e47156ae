import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import type { NewForestFields } from '@arbolitos/domain/forests/personal.ts';
import { MailCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { FocusedHeading } from '../../../primitives/Panel/FocusedHeading.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { radius, space } from '../../../tokens/tokens.ts';
import { ForestForm } from '../ForestForm/ForestForm.tsx';

export interface NewForestProps {
  /** What the visitor can choose from. */
  pictures: ForestPicture[];
  /** Stores the forest and mails its link, or rejects with a `Failure`. With `replacesLast`, it mends the one just sent. */
  onOpen: (fields: NewForestFields, replacesLast: boolean) => Promise<void>;
}

const Sent = styled(Panel)`
  justify-items: center;
  text-align: center;

  > svg {
    ${surface('sage')}
    box-sizing: content-box;
    padding: ${space[4]};
    border-radius: ${radius.pill};
    color: ${tone.accent};
  }
  strong {
    display: block;
    color: ${tone.heading};
    overflow-wrap: anywhere;
  }
  small {
    ${smallPrint}
  }
`;

/**
 * Lets a visitor open a personal forest with no account: the form, and then where its link was sent, with a way to mend the address.
 *
 * **Use something else** for a forest that exists: `MyForest`.
 *
 * **Keyboard and screen readers:** as `ForestForm`. After sending, focus moves to the heading of the result.
 */
export function NewForest({ pictures, onOpen }: NewForestProps): ReactElement {
  const { t } = useTranslation('personalForest');
  const [sent, setSent] = useState<NewForestFields>();
  const [isMending, setIsMending] = useState(false);
  const open = async (fields: NewForestFields): Promise<void> => {
    await onOpen(fields, isMending);
    setSent(fields);
    setIsMending(false);
  };

  return sent && !isMending ? (
    <Sent>
      <MailCheck size={36} />
      <FocusedHeading>{t('sent.title')}</FocusedHeading>
      <p>
        {t('sent.to')} <strong>{sent.email}</strong>
      </p>
      <p>{t('sent.next')}</p>
      <small>{t('sent.late')}</small>
      <Button variant="outline" onClick={() => setIsMending(true)}>
        {t('sent.mend')}
      </Button>
    </Sent>
  ) : (
    <Panel>
      <ForestForm pictures={pictures} initial={sent} onSend={open} />
    </Panel>
  );
}
