import { Share2 } from 'lucide-react';
import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { useHydrated } from '../../../hooks/useHydrated.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { useToast } from '../../../primitives/Toast/ToastProvider.tsx';
import { ShareLink } from '../ShareLink/ShareLink.tsx';
import { drawCard, type TreeCard } from './drawCard.ts';

export interface ShareTreeProps {
  /** The whole address of the tree's page. */
  url: string;
  /** What its picture shows and says. */
  card: TreeCard;
  /** Holds the drawing that stands in for a missing photo. */
  drawing?: RefObject<HTMLElement>;
}

const canSharePictures = (): boolean =>
  // eslint-disable-next-line site/in-every-browser -- without it, the link is shared
  !!navigator.canShare?.({ files: [new File([''], 'tree.jpg', { type: 'image/jpeg' })] });

/** The visitor closed the share sheet, or tapped again while it was open. */
const HARMLESS = ['AbortError', 'InvalidStateError'];

/**
 * Shares a tree as a picture with its name and ID, and its link, on a phone that can. Elsewhere it is `ShareLink`.
 *
 * **Use something else** for a page that has no picture of its own: `ShareLink`.
 *
 * **Keyboard and screen readers:** a button that opens the phone's own share sheet, and one that copies the link.
 */
export function ShareTree({ url, card, drawing }: ShareTreeProps): ReactElement {
  const { t } = useTranslation('treeStory');
  const showToast = useToast();
  const canShare = useHydrated() && canSharePictures();
  const [file, setFile] = useState<File>();
  const { id, name, line, caption, photoUrl } = card;

  // Drawn beforehand, because a browser opens its share sheet only in the moment of a tap.
  useEffect(() => {
    if (!canShare) return;
    let isWanted = true;
    const site = url.replace(/^\w+:\/\/|\/.*/g, '');
    drawCard({ id, name, line, caption, photoUrl }, site, drawing?.current?.querySelector('svg')).then(
      (drawn) => isWanted && setFile(drawn),
      // The link is then shared by itself.
      () => undefined,
    );
    return () => {
      isWanted = false;
      setFile(undefined);
    };
  }, [canShare, id, name, line, caption, photoUrl, url, drawing]);

  async function share(): Promise<void> {
    const text = t('share.message', { name });
    try {
      // With a file, some applications drop `url`, so the link goes in the text.
      // eslint-disable-next-line site/in-every-browser -- the button exists only where it does
      await navigator.share(file ? { files: [file], text: `${text} ${url}` } : { text, url });
    } catch (error) {
      if (!(error instanceof DOMException && HARMLESS.includes(error.name)))
        showToast({ title: t('share.failed'), variant: 'destructive' });
    }
  }

  return (
    <ShareLink url={url} subject="tree">
      {canShare && (
        <Button variant="primary" onClick={share}>
          <Share2 />
          {t('share.button')}
        </Button>
      )}
    </ShareLink>
  );
}
