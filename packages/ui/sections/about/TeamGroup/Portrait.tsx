import type { TeamMember } from '@arbolitos/domain/content/team.ts';
import { Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useReducedMotion } from '../../../hooks/useReducedMotion.ts';
import { Image } from '../../../primitives/Image/Image.tsx';
import { coverParent } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, duration, font, radius, space } from '../../../tokens/tokens.ts';
import { initialsOf } from './initialsOf.ts';

const Frame = styled.div`
  ${surface('lemon')}
  position: relative;
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  container-type: inline-size;
  border-radius: var(--portrait-radius);

  > :not(span) {
    border-radius: inherit;
  }
  > span {
    color: ${tone.heading};
    font: 600 36cqi / 1 ${font.display};
  }
  video,
  button {
    ${coverParent}
    object-fit: cover;
  }
`;

const Trigger = styled.button`
  display: grid;
  place-items: end start;
  padding: min(${space[4]}, 9%);
  border: 0;
  background: none;

  svg {
    box-sizing: content-box;
    padding: ${space[2]};
    border-radius: ${radius.pill};
    background: ${color.white};
    transition: opacity ${duration.fast};
  }
  video + & svg {
    opacity: 0;
  }
  /* The picture under it is not the ground that the ring is drawn on. */
  &:focus-visible {
    outline-color: var(--portrait-ring);
  }
`;

/** The video element exists only while it plays, so nothing is downloaded before. */
function Greeting({ src, name }: { src: string; name: string }): ReactElement {
  const { t } = useTranslation('team');
  const [isPlaying, setIsPlaying] = useState(false);
  const needsPress = useReducedMotion();
  const play = (): void => setIsPlaying(true);
  const stop = (): void => setIsPlaying(false);
  const playUnasked = needsPress ? undefined : play;
  return (
    <>
      {isPlaying && <video src={src} autoPlay muted loop playsInline aria-hidden />}
      <Trigger
        type="button"
        aria-label={t('greeting', { name })}
        onMouseEnter={playUnasked}
        onFocus={playUnasked}
        onClick={play}
        onMouseLeave={stop}
        onBlur={stop}
        onKeyDown={({ key }) => key === 'Escape' && stop()}
      >
        <Play size={14} fill="currentColor" />
      </Trigger>
    </>
  );
}

export function Portrait({
  name,
  image,
  hoverVideo,
  sizes,
}: Omit<TeamMember, 'role'> & { sizes: string }): ReactElement {
  return (
    <Frame>
      {image ? <Image picture={image} fill sizes={sizes} /> : <span aria-hidden>{initialsOf(name)}</span>}
      {hoverVideo && <Greeting src={hoverVideo} name={name} />}
    </Frame>
  );
}
