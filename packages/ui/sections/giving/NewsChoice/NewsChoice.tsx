import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { usePath } from '../../../provider/UiContext.ts';

export interface NewsChoiceProps {
  /** What has been saved: that the news is `stopped` or `wanted`. With a `badLink`, nothing. */
  choice: LoadState<'stopped' | 'wanted' | 'badLink'>;
  /** Saves the other choice. */
  onChoose: (wanted: boolean) => void;
  /** Tries to save again after a failure. */
  onRetry?: () => void;
}

/**
 * Tells a donor that the news of their trees has been stopped, and lets them take that back.
 *
 * **Use something else** to cancel a monthly gift: `DonationRecord`.
 *
 * **Keyboard and screen readers:** the outcome is a status, and a bad link or a failure is an alert.
 */
export function NewsChoice({ choice, onChoose, onRetry }: NewsChoiceProps): ReactElement {
  const { t } = useTranslation('newsChoice');
  const path = usePath();
  return (
    <Loaded state={choice} failure={t('failed')} onRetry={onRetry} minHeight="16rem">
      {(saved) =>
        saved === 'badLink' ? (
          <Notice variant="error" actions={<ButtonLink href={path('contact')}>{t('contact')}</ButtonLink>}>
            {t('badLink')}
          </Notice>
        ) : (
          <Notice
            actions={
              <Button variant="outline" onClick={() => onChoose(saved === 'stopped')}>
                {t(saved === 'stopped' ? 'resume' : 'stop')}
              </Button>
            }
          >
            <strong>{t(saved)}</strong> {saved === 'stopped' && t('stillComes')}
          </Notice>
        )
      }
    </Loaded>
  );
}
