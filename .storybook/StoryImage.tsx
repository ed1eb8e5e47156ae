import { CONTENT_PREFIX } from '@arbolitos/domain/content/picture.ts';
import { PlainImage } from '@arbolitos/ui/primitives/Image/PlainImage.tsx';
import type { ImageRendererProps } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { PicturesContext, SiteImage } from '../site/app/SiteImage.tsx';
import type { PageContext } from '../site/pageContext.ts';

declare global {
  interface Window {
    /** Set by the visual tests, for a story that is to show its pictures as the site does. */
    sitePictures?: PageContext['pictures'];
  }
}

/** Loads at once, for screenshots, and by a relative address, since Storybook may live under any path. */
export function StoryImage({ picture, ...props }: ImageRendererProps): ReactElement {
  if (window.sitePictures) {
    return (
      <PicturesContext.Provider value={window.sitePictures}>
        <SiteImage {...props} picture={picture} />
      </PicturesContext.Provider>
    );
  }
  const src = picture.src.startsWith(CONTENT_PREFIX) ? `.${picture.src}` : picture.src;
  return <PlainImage {...props} picture={{ ...picture, src }} priority />;
}
