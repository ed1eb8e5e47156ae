import type { LegalPage } from '@arbolitos/domain/content/legal.ts';
import type { Organization } from '@arbolitos/domain/content/organization.ts';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Prose } from '../../../primitives/Prose/Prose.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { eyebrow } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, size, space } from '../../../tokens/tokens.ts';
import { LegalSummary } from './LegalSummary.tsx';

export interface LegalTextProps extends Omit<LegalPage, 'intro'> {
  /** Gives the name, address, e-mail and notice version that the text refers to. */
  organization: Organization;
}

// By number, so that the language toggle keeps the reader's place.
const anchorOf = (index: number): string => `s${index + 1}`;

const Draft = styled(Notice)`
  ${surface('lemon')}
  margin-bottom: ${space[5]};
`;

const Columns = styled(Split)`
  margin-top: ${space[8]};

  @media print {
    display: block;
  }
`;

const Contents = styled.nav`
  font-size: ${fontSize.sm};

  h2 {
    ${eyebrow}
  }
  ol {
    margin-block: ${space[3]} 0;
    padding-left: ${space[5]};
    color: ${tone.muted};
  }
  li {
    padding-block: ${space[1]};
  }
  ${media.md} {
    position: sticky;
    top: calc(${size.header} + ${space[6]});
  }
  @media print {
    display: none;
  }
`;

const Clause = styled.section`
  & + & {
    margin-top: ${space[7]};
  }
  h2 {
    margin-bottom: ${space[4]};
    font-size: ${fontSize.xxl};
    break-after: avoid;
  }
  h2 span {
    color: ${color.clay};
  }
`;

/**
 * A legal text made easy to read: its gist, who answers for it, a table of contents and numbered clauses.
 *
 * **Use something else** for long text with no clauses: `Prose`.
 *
 * **Keyboard and screen readers:** the contents are a named navigation, and each clause has a level 2 heading.
 */
export function LegalText({ summary, clauses, isDraft, organization }: LegalTextProps): ReactElement {
  const { t } = useTranslation('legal');
  const contentsId = useId();
  return (
    <Section>
      {isDraft && <Draft>{t('draft')}</Draft>}
      <LegalSummary summary={summary} organization={organization} />
      <Columns $columns="1fr 2fr" $align="start">
        <Contents aria-labelledby={contentsId}>
          <h2 id={contentsId}>{t('contents')}</h2>
          <ol>
            {clauses.map(({ title }, index) => (
              <li key={index}>
                <Link href={`#${anchorOf(index)}`}>{title}</Link>
              </li>
            ))}
          </ol>
        </Contents>
        <div>
          {clauses.map(({ title, body }, index) => (
            <Clause key={index} id={anchorOf(index)}>
              <h2>
                <span>{index + 1}.</span> {title}
              </h2>
              <Prose text={body} />
            </Clause>
          ))}
        </div>
      </Columns>
    </Section>
  );
}
