import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { column } from '../../tokens/mixins.ts';
import { surface } from '../../tokens/surfaces.ts';
import { fontSize, media, size, space } from '../../tokens/tokens.ts';
import { Container } from '../Container/Container.tsx';
import { Image } from '../Image/Image.tsx';
import { Ridge } from '../Ridge/Ridge.tsx';
import { Treeline } from './Treeline.tsx';

export interface PageHeaderProps {
  /** The page's `h1`. */
  title: string;
  /** A line under the title. */
  subtitle?: string;
  /** A landscape: above the words on a phone, beside them on a wide screen. */
  picture?: Picture;
  /** A back link or a few words, over the title. */
  above?: ReactNode;
  /** Buttons or links under the subtitle. */
  children?: ReactNode;
}

const Root = styled.div<{ $pictured: boolean }>`
  ${surface('forest')}
  position: relative;
  display: grid;
  /* Room for a line more, so that the page stays put when the fonts arrive and the words wrap anew. */
  min-height: ${({ $pictured }) => ($pictured ? 0 : '18.5rem')};
  padding-block: ${({ $pictured }) => ($pictured ? '67vw' : space[7])} ${space[8]};
  overflow: clip;

  ${media.md} {
    align-items: center;
    min-height: ${({ $pictured }) => ($pictured ? 'min(38vw, 34rem)' : 0)};
    padding-block: ${space[8]} calc(${space[9]} + ${space[4]});
  }
`;

const View = styled.div`
  --focus: 50% 70%;
  position: absolute;
  inset: 0 0 auto;
  height: 62vw;

  ${media.md} {
    inset: 0 0 0 49%;
    height: auto;
    clip-path: ellipse(100% 135% at 100% 75%);

    > svg {
      display: none;
    }
  }
`;

const Words = styled.div<{ $pictured: boolean }>`
  ${column(space[4])}
  justify-items: start;

  > * {
    max-width: 100%;
  }
  h1 {
    font-size: ${({ $pictured }) => ($pictured ? `min(${fontSize.hero}, max(2.25rem, 4.8vw))` : fontSize.hero)};
  }
  ${media.md} {
    max-width: ${({ $pictured }) => ($pictured ? '46%' : '56rem')};
  }
`;

const Subtitle = styled.p`
  && {
    max-width: min(100%, ${size.text});
  }
  font-size: ${fontSize.xl};
  line-height: 1.4;
  text-wrap: balance;
`;

/**
 * Opens an inner page with its title and subtitle on the dark ground, with or without a landscape.
 *
 * **Use something else** where the picture leads and the page asks for one action: `Hero`.
 *
 * **Keyboard and screen readers:** holds the page's only level 1 heading.
 */
export function PageHeader({ title, subtitle, picture, above, children }: PageHeaderProps): ReactElement {
  return (
    <Root $pictured={!!picture}>
      {picture ? (
        <View>
          <Image picture={picture} fill priority sizes="(min-width: 768px) 66vw, 100vw" />
          <Ridge placement="foot" />
        </View>
      ) : (
        <Treeline />
      )}
      <Container>
        <Words $pictured={!!picture}>
          {above}
          <h1>{title}</h1>
          {subtitle && <Subtitle>{subtitle}</Subtitle>}
          {children}
        </Words>
      </Container>
      <Ridge placement="foot" fill="paper" />
    </Root>
  );
}
