import type { OwnedForest } from '@arbolitos/domain/forests/owned.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { ForestLinkForm, type ForestLinkFormProps } from '../ForestLinkForm/ForestLinkForm.tsx';
import { OwnerPanels } from './OwnerPanels.tsx';
import type { ForestOwnerTools } from './types.ts';

export type { ForestOwnerTools };

export interface MyForestProps extends ForestOwnerTools, ForestLinkFormProps {
  /** The forest that the link opens, or why there is none. */
  owned: LoadState<OwnedForest | 'noLink' | 'expired'>;
  /** Loads it again after a failure. */
  onRetry?: () => void;
}

/**
 * What the owner of a personal forest does through their mailed link: confirm it, share it, edit it, close it and open it again. With no good link, it offers to send one.
 *
 * **Use something else** to open a forest: `NewForest`.
 *
 * **Keyboard and screen readers:** after each action, focus moves to the heading that says where the forest now stands. A failure is an alert.
 */
export function MyForest({ owned, onRetry, onSendLink, ...tools }: MyForestProps): ReactElement {
  const { t } = useTranslation('personalForest');
  const path = usePath();
  return (
    <Loaded state={owned} failure={t('failures.notLoaded')} onRetry={onRetry} minHeight="32rem">
      {(loaded) =>
        typeof loaded === 'string' ? (
          <Panel>
            <h2>{t(`link.${loaded}.title`)}</h2>
            <p>{t(`link.${loaded}.text`)}</p>
            <ForestLinkForm onSendLink={onSendLink} />
            <div>
              <ArrowLink href={path('newForest')}>{t('link.openOne')}</ArrowLink>
            </div>
          </Panel>
        ) : (
          <OwnerPanels loaded={loaded} {...tools} />
        )
      }
    </Loaded>
  );
}
