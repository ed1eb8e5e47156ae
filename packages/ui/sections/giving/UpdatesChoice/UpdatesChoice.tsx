import type { ConsentState } from '@arbolitos/domain/consent.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { smallPrint } from '../../../tokens/mixins.ts';
import { fontSize } from '../../../tokens/tokens.ts';

export interface UpdatesChoiceProps {
  /** What is stored: the person was only `asked`, has `confirmed`, or has `withdrawn`. With a `badLink`, nothing. */
  consent: LoadState<ConsentState | 'badLink'>;
  /** Confirms the consent, or withdraws it. Only the button calls it, so a mail scanner cannot. */
  onChoose: (wanted: boolean) => void;
  /** The choice is being saved, or the last attempt `failed`. */
  saving?: 'busy' | 'failed';
  /** Loads the consent again after a failure. */
  onRetry?: () => void;
}

const BUTTONS = { asked: 'confirm', confirmed: 'withdraw', withdrawn: 'rejoin' } as const;

const Title = styled.h2`
  font-size: ${fontSize.xl};
`;

const Aside = styled.p`
  ${smallPrint}
`;

/**
 * Lets a person confirm that they want the organisation's updates, and leave that list again.
 *
 * **Use something else** for the news of a donor's own trees: `NewsChoice`.
 *
 * **Keyboard and screen readers:** one button, which keeps the focus. The state is a status, and a bad link or a failure is an alert.
 */
export function UpdatesChoice({ consent, onChoose, saving, onRetry }: UpdatesChoiceProps): ReactElement {
  const { t } = useTranslation('updates');
  const path = usePath();
  return (
    <Loaded state={consent} failure={t('failed')} onRetry={onRetry} minHeight="18rem">
      {(state) =>
        state === 'badLink' ? (
          <Notice variant="error" actions={<ButtonLink href={path('contact')}>{t('contact')}</ButtonLink>}>
            {t('badLink')}
          </Notice>
        ) : (
          <Panel>
            <Stack $gap={3} role="status">
              <Title>{t(state)}</Title>
              <p>{t(`${state}Detail`)}</p>
            </Stack>
            {saving === 'failed' && <Notice variant="error">{t('failed')}</Notice>}
            <div>
              <Button
                variant={state === 'asked' ? 'primary' : 'outline'}
                aria-disabled={saving === 'busy' || undefined}
                // The second half of a double click must not undo the first.
                onClick={({ detail }) => saving !== 'busy' && detail < 2 && onChoose(state !== 'confirmed')}
              >
                {t(BUTTONS[state])}
              </Button>
            </div>
            <Aside>{t('apart')}</Aside>
          </Panel>
        )
      }
    </Loaded>
  );
}
