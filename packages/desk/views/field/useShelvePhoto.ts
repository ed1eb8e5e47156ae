import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { preparePicture } from '../../kit/pictures.ts';
import { useOffline } from '../../offline/OutboxProvider.tsx';

/** Resizes a photo and stores it, before its record is finished. Gives its key. */
export function useShelvePhoto(): (file: Blob) => Promise<string> {
  const { shelf } = useOffline().outbox;
  return async (file) => {
    const key = `photo:${randomUuid()}`;
    await shelf.write(key, await preparePicture(file));
    return key;
  };
}
