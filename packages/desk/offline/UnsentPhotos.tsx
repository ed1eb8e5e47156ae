import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { space } from '@arbolitos/ui/tokens/tokens.ts';

import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../app/routes/useRoute.ts';
import { DeskAction } from '../kit/DeskAction/DeskAction.tsx';
import { Actions } from '../kit/DeskPage/parts.ts';
import { useOffline, useOutboxState } from './OutboxProvider.tsx';
import { useTally } from './useTally.ts';

const Root = styled(Panel).attrs({ $dense: true, $gap: 3 })`
  margin-bottom: ${space[5]};
  line-height: 1.35;

  @media print {
    display: none;
  }
`;

/** On every view: what waits on this device, is being sent, was refused, or was held for the office. */
export function UnsentPhotos(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { t: tField } = useTranslation('field');
  const { href, place } = useRoute();
  const { outbox, courier } = useOffline();
  const { photos, pause } = useOutboxState();
  const tally = useTally();
  const { waiting, isSending, refused, held, foreign, isKept } = tally;

  // The loop has a bar of its own.
  if (place.view === 'fieldWork') return null;
  const showsPhotos = photos.length > 0 && (!!pause || photos.some(({ refusal }) => refusal));
  // The queue's own view tells the rest.
  const tellsAll = place.view !== 'fieldQueue';
  const hasRecords = waiting > 0 || (tellsAll && refused.length + held + foreign.length > 0);
  if (!showsPhotos && !hasRecords) return null;
  // With an expired login, the desk's own notice says what to do.
  const canSend = pause !== 'session_expired' && (showsPhotos || (tally.canSend && !isSending));
  const why = tellsAll && refused[0]?.refusal;
  const goesOn = tField(tally.hasFaults ? 'notice.serverFailed' : 'notice.kept');

  return (
    <Root $surface="lemon">
      <Stack $gap={1} role="status">
        {showsPhotos && <strong>{t('unsent.count', { count: photos.length })}</strong>}
        {waiting > 0 && (
          <strong>{tField(isSending ? 'notice.sending' : 'notice.waiting', { count: waiting })}</strong>
        )}
        {!isKept || photos.some((photo) => !photo.isKept) ? (
          <strong>{isKept ? t('unsent.notKept') : tField('notice.notKept')}</strong>
        ) : (
          canSend && <p>{showsPhotos ? t('unsent.kept') : goesOn}</p>
        )}
        {why && (
          <p>
            <strong>{tField('notice.refused', { count: refused.length })}</strong>{' '}
            {why === 'saved_before_edit' ? tField('queue.beforeEdit') : t(`errors.${why}`)}
          </p>
        )}
        {tellsAll && held > 0 && <p>{tField('notice.held', { count: held })}</p>}
        {tellsAll && foreign.length > 0 && <p>{tField('notice.foreign', { count: foreign.length })}</p>}
      </Stack>
      {photos.map(
        ({ treeId, refusal }) =>
          refusal && (
            <Actions key={treeId}>
              <p>
                <Link href={href('tree', { id: treeId })}>{treeId}</Link>: {t(`errors.${refusal}`)}
              </p>
              <DeskAction
                label={t('unsent.discard')}
                confirm={t('unsent.discardQuestion')}
                run={() => outbox.forgetPhoto(treeId)}
              />
            </Actions>
          ),
      )}
      {(canSend || tellsAll) && (
        <Stack $row $gap={2}>
          {canSend && (
            <DeskAction
              variant="solid"

              label={t('unsent.send')}
              run={() => courier.send(true)}
            />
          )}
          {hasRecords && tellsAll && (
            <ButtonLink variant={canSend ? 'quiet' : 'outline'} href={href('fieldQueue')}>
              {tField('notice.see')}
            </ButtonLink>
          )}
        </Stack>
      )}
    </Root>
  );
}
