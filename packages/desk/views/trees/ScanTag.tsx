import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { QrCode } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { usePictureRefusals } from '../../kit/pictures.ts';
import { DeskError } from '../../port/errors.ts';
import { loadReader, readCodeIn } from './readCode.ts';

async function readTag(photo: Blob): Promise<string> {
  const treeId = parseTreeId(await readCodeIn(photo));
  if (!treeId) throw new DeskError('not_found');
  return treeId;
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
