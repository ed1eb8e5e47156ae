import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawWithin, withPicture } from '../../kit/pictures.ts';
import { useOffline } from '../../offline/OutboxProvider.tsx';

const LONGEST_SIDE = 800;

/** A photo on the shelf. It is a canvas, because Chrome keeps the pixels of every `img` that it has shown. */
export function KeptPhoto({ photo, alt }: { photo: string; alt: string }): ReactElement {
  const { t } = useTranslation('field');
  const { shelf } = useOffline().outbox;
  const element = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<'reading' | 'shown' | 'lost'>('reading');

  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    let isWanted = true;
    const show = async (): Promise<void> => {
      const jpeg = (await shelf.read<Blob>(photo)) ?? new Blob();
      await withPicture(
        jpeg,
        async (picture) => void (isWanted && drawWithin(picture, LONGEST_SIDE, canvas)),
      );
    };
    show().then(
      () => isWanted && setState('shown'),
      () => isWanted && setState('lost'),
    );
    return () => {
      isWanted = false;
      canvas.width = 0;
    };
  }, [shelf, photo]);

  return (
    <>
      <canvas
        ref={element}
        role="img"
        aria-label={alt}
        style={{ display: state === 'shown' ? undefined : 'none' }}
      />
      {state === 'lost' && <p role="alert">{t('record.photoLost')}</p>}
    </>
  );
}
