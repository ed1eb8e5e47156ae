import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useRoute } from '../app/routes/useRoute.ts';
import { DeskAction } from '../kit/DeskAction/DeskAction.tsx';
import { Actions } from '../kit/DeskPage/parts.ts';
import { usePhotoQueue } from './PhotoQueue.tsx';

const Root = styled(Panel).attrs({ $dense: true })`
  margin-bottom: ${space[5]};

  @media print {
    display: none;
  }
`;

const PASSING_FAILURES = ['unreachable', 'session_expired'];

/** On every view, for as long as a photo could not be sent. */
export function UnsentPhotos(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  const photos = usePhotoQueue();
  const { unsent } = photos;
  if (!unsent.some(({ failure }) => failure)) return null;
  return (
    <Root $surface="lemon">
      <p role="status">
        <strong>{t('unsent.count', { count: unsent.length })}</strong>{' '}
        {t(unsent.every(({ isKept }) => isKept) ? 'unsent.kept' : 'unsent.notKept')}
      </p>
      {unsent.map(
        ({ treeId, failure }) =>
          failure &&
          !PASSING_FAILURES.includes(failure) && (
            <Actions key={treeId}>
              <p>
                <Link href={href('tree', { id: treeId })}>{treeId}</Link>: {t(`errors.${failure}`)}
              </p>
              <DeskAction
                label={t('unsent.discard')}
                confirm={t('unsent.discardQuestion')}
                run={() => photos.discard(treeId)}
              />
            </Actions>
          ),
      )}
      <Actions>
        <DeskAction variant="solid" icon={<Upload />} label={t('unsent.send')} run={photos.send} />
      </Actions>
    </Root>
  );
}
