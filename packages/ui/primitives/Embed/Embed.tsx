import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { coverParent, wrappingRow } from '../../tokens/mixins.ts';
import { surface } from '../../tokens/surfaces.ts';
import { fontSize, radius, space } from '../../tokens/tokens.ts';
import { Button } from '../Button/Button.tsx';

export interface EmbedProps {
  /** The frame's address. Its host must be allowed by the site's content security policy. */
  src: string;
  /** Names the frame for screen readers. */
  title: string;
  /** The words of the button that loads it. */
  action: ReactNode;
  /** Says whose service the button will contact. */
  note: string;
  /** What stands in its place until then: a drawn map, a still. It sets the size. */
  children: ReactNode;
}

const Root = styled.div`
  ${surface('white')}
  position: relative;
  overflow: hidden;
  border-radius: ${radius.lg};

  iframe {
    ${coverParent}
    border: 0;
  }
`;

const Bar = styled.div`
  ${wrappingRow(space[2], space[4])}
  align-items: center;
  padding: ${space[4]} ${space[5]};

  p {
    flex: 1 1 12rem;
    font-size: ${fontSize.xs};
  }
`;

const takeFocus = (frame: HTMLIFrameElement | null): void => frame?.focus();

/**
 * A map or video from another site, which is contacted only when the visitor asks.
 *
 * **Use something else** for the site's own pictures: `Image`.
 *
 * **Keyboard and screen readers:** the button loads the frame, which takes focus and is named by `title`.
 */
export function Embed({ src, title, action, note, children }: EmbedProps): ReactElement {
  const [isLoaded, setIsLoaded] = useState(false);
  return (
    <Root>
      {/* Hidden but still in place, so that the frame gets the same size. */}
      <div style={isLoaded ? { visibility: 'hidden' } : undefined}>
        {children}
        <Bar>
          <Button onClick={() => setIsLoaded(true)}>{action}</Button>
          <p>{note}</p>
        </Bar>
      </div>
      {isLoaded && (
        <iframe
          ref={takeFocus}
          src={src}
          title={title}
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
          referrerPolicy="strict-origin-when-cross-origin"
        />
      )}
    </Root>
  );
}
