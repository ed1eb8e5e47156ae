import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { QrCode } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { drawWithin, openPicture, usePictureRefusals } from '../../kit/pictures.ts';
import { DeskError } from '../../port/errors.ts';

/** A code reads best at some sizes only, depending on how near the camera was. */
const SIDES_TO_TRY = [900, 500, 1600];

const loadReader = async () => (await import('jsqr')).default;

async function readTag(photo: Blob): Promise<string> {
  const [readCode, image] = await Promise.all([loadReader(), openPicture(photo)]);
  for (const side of SIDES_TO_TRY) {
    const context = drawWithin(image, side);
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    const treeId = parseTreeId(readCode(data, width, height)?.data ?? '');
    if (treeId) return treeId;
  }
  throw new DeskError('not_found');
}

/** Reads a tag from a photo of it, which needs neither a signal nor leave to use the camera. */
export function ScanTag({ variant, label }: { variant: 'primary' | 'outline'; label: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  const navigate = useNavigate();
  const refusals = usePictureRefusals();
  // Fetched while there is still a signal. A failure shows when a tag is read.
  useEffect(() => void loadReader().catch(() => undefined), []);
  return (
    <FileAction
      {...{ variant, label }}
      camera
      accept="image/*"
      icon={<QrCode />}
      refusals={{ ...refusals, not_found: t('tree.unreadableTag') }}
      run={async (photo) => navigate(href('tree', { id: await readTag(photo) }))}
    />
  );
}
