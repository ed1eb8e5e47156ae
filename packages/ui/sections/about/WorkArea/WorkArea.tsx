import type { Area } from '@arbolitos/domain/content/workAreas.ts';
import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { bareList, column, leafShape } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, font, fontSize, media, radius, shadow, size, space } from '../../../tokens/tokens.ts';
import { Parallax } from './Parallax.tsx';

export interface WorkAreaProps extends Area {
  /** Puts the title on the right on a wide screen. Alternate it down a page. */
  mirrored?: boolean;
  /** Loads the picture at once, for the first area of a page. */
  priority?: boolean;
}

const Root = styled.section`
  ${surface('paper')}
  padding-bottom: ${space.section};
`;

const Card = styled.div<{ $mirrored: boolean }>`
  ${surface('forest')}
  ${leafShape}
  ${column(space[4])}
  margin-top: calc(-1 * ${space[6]});
  padding: ${space[7]} min(${space[7]}, 6vw);
  box-shadow: ${shadow.raised};

  ${media.md} {
    position: sticky;
    top: calc(${size.header} + ${space[6]});
    order: ${({ $mirrored }) => ($mirrored ? 1 : 0)};
    margin-top: max(-1 * ${space[9]}, -7vw);
    padding-inline: min(${space[7]}, 3.5vw);

    h2 {
      font-size: min(${fontSize.title}, 4.4vw);
    }
  }
`;

const Subtitle = styled.p`
  color: ${tone.accent};
  font: 600 ${fontSize.xl} / 1.25 ${font.display};
  text-wrap: balance;
`;

const Steps = styled.ol`
  ${bareList}

  ${media.md} {
    padding-top: ${space[6]};
  }
`;

const Step = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: ${size.control} minmax(0, 1fr);
  gap: ${space[4]};

  &:not(:last-child) {
    padding-bottom: ${space[5]};

    &::before {
      content: '';
      position: absolute;
      inset: calc(${size.control} + ${space[2]}) auto ${space[2]} calc(${size.control} / 2 - 1px);
      border-left: 2px dotted ${tone.accent};
    }
  }
  > span {
    display: grid;
    place-items: center;
    height: ${size.control};
    border-radius: ${radius.lg} ${radius.sm};
    background: ${color.sage};
    color: ${tone.heading};
    font: 600 ${fontSize.xl} / 1 ${font.display};
  }
  h3 {
    margin-block: ${space[2]} ${space[1]};
  }
  p {
    color: ${tone.muted};
  }
`;

/**
 * One area of work: a landscape that drifts slightly as the page scrolls, what the area is, and its steps.
 *
 * **Use something else** for events in time: `Timeline`.
 *
 * **Keyboard and screen readers:** a named region with an ordered list. The picture stands still under reduced motion.
 */
export function WorkArea({
  anchor,
  title,
  subtitle,
  description,
  image,
  steps,
  mirrored = false,
  priority,
}: WorkAreaProps): ReactElement {
  const headingId = useId();
  return (
    <Root id={anchor} aria-labelledby={headingId}>
      <Parallax picture={image} priority={priority} />
      <Container>
        <Split $align="start">
          <Card $mirrored={mirrored}>
            <h2 id={headingId}>{title}</h2>
            <Subtitle>{subtitle}</Subtitle>
            <p>{description}</p>
          </Card>
          <Steps>
            {steps.map((step) => (
              <Step key={step.number}>
                <span>{step.number}</span>
                <div>
                  <h3>{step.title}</h3>
                  <p>{step.description}</p>
                </div>
              </Step>
            ))}
          </Steps>
        </Split>
      </Container>
    </Root>
  );
}
