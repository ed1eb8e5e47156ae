import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { Present, PresentDelivery } from '@arbolitos/domain/presents/records.ts';
import { Copy, Gift } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useCopy } from '../../../hooks/useCopy.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Fold } from '../../../primitives/Fold/Fold.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { row, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, radius, space } from '../../../tokens/tokens.ts';
import { ChangeDelivery } from './ChangeDelivery.tsx';

export { DeliveryFields, useDeliveryError } from './DeliveryFields.tsx';

export interface PresentStatusProps {
  /** The present as it stands. */
  present: Present;
  /** Stores another address or day, and gives the present as it then stands. It rejects with a `Failure`. Without it, no change is offered. */
  onChange?: (delivery: PresentDelivery) => Promise<Present>;
}

const CHANGEABLE: Present['delivery'][] = ['unpaid', 'scheduled', 'failed'];

const Root = styled(Stack)`
  ${surface('sand')}
  padding: ${space[4]};
  border-radius: ${radius.md};
  overflow-wrap: anywhere;

  h3 {
    ${row(space[2])}
    font-size: ${fontSize.lg};

    svg {
      flex: none;
      color: ${tone.accent};
    }
  }
  blockquote {
    margin: 0;
    padding-left: ${space[3]};
    border-left: 3px solid ${color.lemon};
    white-space: pre-line;
  }
  [tabindex] {
    outline: none;
  }
`;

const Code = styled(Stack)`
  ${surface('white')}
  justify-items: center;
  padding: ${space[4]};
  border: 2px dashed ${tone.line};
  border-radius: ${radius.md};
  text-align: center;

  strong {
    color: ${tone.heading};
    font-size: ${fontSize.xxl};
    letter-spacing: 0.15em;
    line-height: 1.2;
    -webkit-user-select: all;
    user-select: all;
  }
  p {
    ${smallPrint}
  }
`;

function CodeToHandOver({ code, treesLeft }: { code: string; treesLeft: number }): ReactElement {
  const { t } = useTranslation('presentStatus');
  const copy = useCopy(code, { copied: t('code.copied'), failed: t('code.copyFailed') });
  return (
    <Code $gap={2}>
      <p>{t('code.plants', { count: treesLeft })}</p>
      <strong translate="no">{code}</strong>
      <Button variant="outline" onClick={copy}>
        <Copy />
        {t('code.copy')}
      </Button>
      <p>{t('code.handOver')}</p>
    </Code>
  );
}

interface Changed {
  /** What the page knew then. A newer reading takes the answer's place. */
  of: Present;
  to: Present;
  isTooLate: boolean;
}

/**
 * A present as its buyer sees it: whom it is for, where its e-mail stands, and its code. Until it is sent, its address and day can be changed.
 *
 * **Use something else** for the whole receipt: `DonationReceipt` and `DonorGifts` show this by themselves.
 *
 * **Keyboard and screen readers:** after a change, focus moves to the sentence that says what will happen now. A faulty field takes focus.
 */
export function PresentStatus({ present: known, onChange }: PresentStatusProps): ReactElement {
  const { t } = useTranslation('presentStatus');
  const language = useLanguage();
  const failureText = useFailureText();
  const { run, isBusy, failure } = useAsync<Present>();
  const [changed, setChanged] = useState<Changed>();
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (changed) outcome.current?.focus();
  }, [changed]);

  const present = changed?.of === known ? changed.to : known;
  const { recipientName, recipientEmail: email, message, code, treesLeft, delivery } = present;
  const sentence = t(`delivery.${delivery}`, {
    email,
    date: formatLongDate(present.sentOn ?? present.sendOn, language),
  });

  const change = async (wanted: PresentDelivery): Promise<void> => {
    const to = onChange && (await run(() => onChange(wanted)));
    if (!to) return;
    const isAsWanted = to.recipientEmail === wanted.recipientEmail && (wanted.sendOn ?? '') <= to.sendOn;
    setChanged({ of: known, to, isTooLate: !isAsWanted });
  };

  return (
    <Root $gap={4}>
      <h3>
        <Gift />
        {t(recipientName ? 'titleFor' : 'title', { count: present.treeCount, name: recipientName })}
      </h3>
      {message && <blockquote>{message}</blockquote>}
      <Stack ref={outcome} tabIndex={-1} $gap={3}>
        {changed?.isTooLate && <Notice variant="error">{t('change.tooLate')}</Notice>}
        {delivery === 'failed' ? (
          <Notice variant="error">{sentence}</Notice>
        ) : (
          <p>
            {changed && !changed.isTooLate && <b>{t('change.saved')} </b>}
            {sentence}
          </p>
        )}
      </Stack>
      {onChange && CHANGEABLE.includes(delivery) && (
        <Fold
          title={t(`change.${delivery === 'scheduled' ? 'orSendNow' : 'title'}`)}
          reveal={delivery === 'failed'}
        >
          <ChangeDelivery present={present} isBusy={isBusy} onSubmit={change} />
          {failure && <Notice variant="error">{failureText(failure)}</Notice>}
        </Fold>
      )}
      {code &&
        (treesLeft > 0 ? <CodeToHandOver code={code} treesLeft={treesLeft} /> : <p>{t('code.empty')}</p>)}
    </Root>
  );
}
