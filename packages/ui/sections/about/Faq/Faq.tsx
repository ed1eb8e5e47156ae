import type { ReactElement } from 'react';
import { Accordion } from '../../../primitives/Accordion/Accordion.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';

export interface FaqProps {
  /** The heading beside the questions. */
  title: string;
  /** In the order shown. With none, the section is left out. */
  questions: { question: string; answer: string }[];
}

/**
 * The FAQ: frequently asked questions beside their heading. One answer is open at a time.
 *
 * **Use something else** for rows that open inside another section: `Accordion`.
 *
 * **Keyboard and screen readers:** a level 2 heading. Each question is a native disclosure, opened with Enter or Space.
 */
export function Faq({ title, questions }: FaqProps): ReactElement | null {
  if (questions.length === 0) return null;
  return (
    <Section>
      <Split $columns="4fr 8fr" $align="start">
        <h2>{title}</h2>
        <Accordion items={questions.map(({ question, answer }) => ({ title: question, content: answer }))} />
      </Split>
    </Section>
  );
}
