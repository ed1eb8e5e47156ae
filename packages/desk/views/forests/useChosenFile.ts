import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useObjectUrl } from '../../kit/pictures.ts';

export interface ChosenFile {
  /** Ready to upload. */
  blob?: Blob;
  url?: string;
  choose(file: File): Promise<void>;
  /** A field's `check`, so that the form is not sent without a picture that is still being prepared. */
  check(): string | undefined;
}

/** A picture that waits in the form until that is sent. */
export function useChosenFile(prepare: (file: Blob) => Promise<Blob>): ChosenFile {
  const { t } = useTranslation('deskForests');
  const [blob, setBlob] = useState<Blob>();
  const [isPreparing, setPreparing] = useState(false);
  return {
    blob,
    url: useObjectUrl(blob),
    async choose(file) {
      setPreparing(true);
      setBlob(await prepare(file).finally(() => setPreparing(false)));
    },
    check: () => (isPreparing ? t('form.stillReading') : undefined),
  };
}
