import { UnframedImage } from '@arbolitos/ui/primitives/Image/UnframedImage.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { leafShape } from '@arbolitos/ui/tokens/mixins.ts';
import { Camera, Images } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { preparePicture, useObjectUrl, usePictureRefusals } from '../../kit/pictures.ts';
import { usePhotoQueue } from '../../offline/PhotoQueue.tsx';

const Photo = styled(UnframedImage)`
  ${leafShape}
  justify-self: center;
  max-height: 24rem;
`;

/** It needs only the ID, so it works while the tree itself cannot be read. */
export function TreePhoto({ id, photoUrl }: { id: string; photoUrl?: string | null }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const photos = usePhotoQueue();
  const unsent = photos.unsent.find(({ treeId }) => treeId === id);
  const justSent = photos.lastSent?.treeId === id ? photos.lastSent : undefined;
  const shown = useObjectUrl((unsent ?? justSent)?.jpeg) ?? photoUrl;
  const chooser = {
    accept: 'image/*',
    refusals: usePictureRefusals(),
    run: async (file: File) => photos.add(id, await preparePicture(file)),
  };
  return (
    <Panel $dense>
      {shown && <Photo src={shown} alt={t('tree.photoAlt', { id })} />}
      <p role="status">{t(unsent ? 'tree.photoUnsent' : shown ? 'tree.photoSent' : 'tree.photoHint')}</p>
      <Actions>
        <FileAction
          {...chooser}
          camera
          variant={shown ? 'outline' : 'primary'}
          icon={<Camera />}
          label={t(shown ? 'tree.retake' : 'tree.take')}
        />
        <FileAction {...chooser} icon={<Images />} label={t('tree.gallery')} />
        {photoUrl && !unsent && (
          <DeskAction
            variant="quiet"
            label={t('tree.removePhoto')}
            confirm={t('tree.removePhotoQuestion')}
            run={() => desk.trees.removePhoto(id).then(() => photos.discard(id))}
            done={t('tree.photoRemoved')}
          />
        )}
      </Actions>
    </Panel>
  );
}
