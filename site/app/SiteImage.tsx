import { PlainImage } from '@arbolitos/ui/primitives/Image/PlainImage.tsx';
import type { ImageRendererProps } from '@arbolitos/ui/provider/UiContext.ts';
import { breakpoints } from '@arbolitos/ui/tokens/theme.ts';
import { createContext, useContext, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { PageContext } from '../pageContext.ts';

export const PicturesContext = createContext<PageContext['pictures']>({});

// Browsers fetch lazy pictures up to three screens ahead. On a phone that waits for the first scroll.
const WAIT_ON_PHONES = `@media screen and (max-width: ${breakpoints.md - 1}px) {
  html:not([data-scrolled]) & { content-visibility: auto; }
}`;
const Picture = styled.picture<{ $isLazy: boolean }>`
  ${({ $isLazy }) => $isLazy && WAIT_ON_PHONES}
`;

export function releasePicturesOnScroll(): void {
  const release = (): void => document.documentElement.setAttribute('data-scrolled', '');
  window.addEventListener('scroll', release, { once: true });
}

/**
 * Draws gatsby-plugin-image's files with the browser's own elements. `GatsbyImage` would add 21 KB of
 * script to every page, and hold lazy pictures back until it ran. Vectors and uploads stay plain.
 */
export function SiteImage(props: ImageRendererProps): ReactElement {
  const { picture, sizes, priority, fit } = props;
  const processed = useContext(PicturesContext)[picture.src];
  if (!processed) return <PlainImage {...props} />;

  const { images, backgroundColor } = processed;
  return (
    <Picture $isLazy={!priority}>
      {images.sources?.map(({ type, srcSet }) => (
        <source key={type} type={type} srcSet={srcSet} sizes={sizes} />
      ))}
      <img
        loading={priority ? 'eager' : 'lazy'}
        {...(priority ? { fetchpriority: 'high' } : { fetchpriority: 'low', decoding: 'async' })}
        sizes={sizes}
        srcSet={images.fallback?.srcSet}
        src={images.fallback?.src}
        alt={picture.alt}
        // The placeholder colour would show round a logo.
        style={{ objectFit: fit, backgroundColor: fit === 'cover' ? backgroundColor : undefined }}
      />
    </Picture>
  );
}
