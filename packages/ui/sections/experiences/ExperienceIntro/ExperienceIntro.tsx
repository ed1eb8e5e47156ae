import type { Passage } from '@arbolitos/domain/content/experience.ts';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Paragraphs } from '../../../primitives/Paragraphs/Paragraphs.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { column } from '../../../tokens/mixins.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';

export interface ExperienceIntroProps {
  /** The heading and its paragraphs. */
  passage: Passage;
  /** A notice or a link under the text. */
  afterword?: ReactNode;
  /** What stands beside the text, such as `KeyFacts`. */
  children: ReactNode;
}

const Words = styled.div`
  ${column(space[5])}

  p:first-child {
    font-size: ${fontSize.lg};
    line-height: 1.5;
  }
  > a {
    justify-self: start;
  }
`;

/**
 * Says what an experience is, with its facts or a picture alongside. It goes inside a `Section`.
 *
 * **Use something else** for a heading with one sentence: `SectionHeading`.
 *
 * **Keyboard and screen readers:** a level 2 heading and its text, then what stands beside them.
 */
export function ExperienceIntro({ passage, afterword, children }: ExperienceIntroProps): ReactElement {
  return (
    <Split $columns="7fr 5fr">
      <Words>
        <h2>{passage.title}</h2>
        <Paragraphs paragraphs={passage.paragraphs} />
        {afterword}
      </Words>
      {children}
    </Split>
  );
}
