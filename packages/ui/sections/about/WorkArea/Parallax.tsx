import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';

const drift = keyframes`
  from { translate: 0 -8%; }
  to { translate: 0 8%; }
`;

const Window = styled.div`
  position: relative;
  height: clamp(18rem, 44vw, 44rem);
  overflow: clip;
  view-timeline-name: --parallax;
`;

const Landscape = styled(Image)`
  --focus: 50% 62%;

  /* A browser without scroll timelines shows the picture still. */
  @supports (animation-timeline: view()) {
    @media (prefers-reduced-motion: no-preference) {
      inset-block: -10%;
      animation: ${drift} linear both;
      animation-timeline: --parallax;
    }
  }
`;

export function Parallax({ picture, priority }: { picture: Picture; priority?: boolean }): ReactElement {
  return (
    <Window>
      <Landscape picture={picture} fill priority={priority} />
      <Ridge placement="foot" />
    </Window>
  );
}
