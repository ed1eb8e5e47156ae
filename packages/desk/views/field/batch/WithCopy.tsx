import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskPage } from '../../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../../kit/useDeskQuery.ts';
import { BatchProgress } from './BatchProgress.tsx';
import type { BatchCopy } from './copies.ts';
import { useCopies, useKeeper } from './useCopies.ts';

function Fetching({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('field');
  const { take, progress } = useKeeper(id);
  const loaded = useDeskQuery(() => take().then(() => true));
  return (
    <DeskPage
      narrow
      title={t('title')}
      intro={loaded.failure === 'unreachable' ? t('batches.notOnPhone') : undefined}
    >
      {progress ? <BatchProgress isDownload {...progress} /> : <WhenLoaded loaded={loaded} />}
    </DeskPage>
  );
}

interface WithCopyProps {
  id: string;
  children: (copy: BatchCopy, all: BatchCopy[]) => ReactElement;
}

/** Gives a batch from the phone. One that is opened by a link is downloaded first. */
export function WithCopy({ id, children }: WithCopyProps): ReactElement | null {
  const copies = useCopies();
  const found = copies?.find(({ batch }) => batch.id === id);
  // Work under way goes on if another tab removes the batch.
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  if (!copies) return null;
  const copy = found ?? last;
  return copy ? children(copy, copies) : <Fetching id={id} />;
}
