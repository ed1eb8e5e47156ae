import type { Project } from '@arbolitos/domain/content/project.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Paragraphs } from '../../../primitives/Paragraphs/Paragraphs.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { useLanguage, useOnSite } from '../../../provider/UiContext.ts';
import { usePrices } from '../../../provider/usePrices.ts';
import { space } from '../../../tokens/tokens.ts';

export interface ProjectIntroProps {
  /** The project's title, subtitle and description. */
  project: Pick<Project, 'slug' | 'title' | 'subtitle' | 'description'>;
}

const Band = styled(Section)`
  padding-top: calc(${space.section} / 2);

  a {
    margin-top: ${space[5]};
  }
`;

/**
 * What a project is, with a button that opens the donation page with this project chosen.
 *
 * **Use something else** for a line about a project elsewhere: `ProjectCard`.
 *
 * **Keyboard and screen readers:** a level 2 heading, text and one link.
 */
export function ProjectIntro({
  project: { slug, title, subtitle, description },
}: ProjectIntroProps): ReactElement {
  const { t } = useTranslation('project');
  const onSite = useOnSite();
  const prices = usePrices();
  const language = useLanguage();
  return (
    <Band>
      <Split $columns="5fr 6fr" $align="start">
        <SectionHeading title={title} intro={subtitle} />
        <div>
          <Paragraphs paragraphs={description} />
          <ButtonLink variant="primary" href={onSite(donatePath(language, { kind: 'tree', project: slug }))}>
            {t('donate', { price: formatMxn(prices.tree, { short: true }) })}
          </ButtonLink>
        </div>
      </Split>
    </Band>
  );
}
