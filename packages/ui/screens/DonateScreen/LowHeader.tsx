import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../primitives/Container/Container.tsx';
import { Image } from '../../primitives/Image/Image.tsx';
import { Ridge } from '../../primitives/Ridge/Ridge.tsx';
import { surface } from '../../tokens/surfaces.ts';
import { fontSize, media, space } from '../../tokens/tokens.ts';

const Root = styled.div`
  ${surface('forest')}
  position: relative;
  padding-block: ${space[4]} ${space[6]};

  h1,
  p {
    max-width: 64%;
  }
  h1 {
    margin-bottom: ${space[1]};
    font-size: clamp(1.5rem, 7.4vw, ${fontSize.title});
  }
  p {
    font-size: ${fontSize.sm};
    line-height: 1.3;
    text-wrap: balance;
  }
  ${media.md} {
    padding-block: ${space[7]} calc(${space[8]} + ${space[3]});

    h1 {
      margin-bottom: ${space[2]};
    }
    p {
      font-size: ${fontSize.lg};
    }
  }
`;

const View = styled.div`
  --focus: 50% 88%;
  position: absolute;
  inset: 0 0 0 63%;
  clip-path: ellipse(100% 135% at 100% 75%);
`;

/** Opens the page in half the height of a `PageHeader`, with its picture beside the words even on a phone. */
export function LowHeader({ title, subtitle, picture }: PageIntro): ReactElement {
  return (
    <Root>
      {picture && (
        <View>
          <Image picture={picture} fill priority sizes="(min-width: 768px) 36vw, 50vw" />
        </View>
      )}
      <Container>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </Container>
      <Ridge placement="foot" fill="paper" />
    </Root>
  );
}
