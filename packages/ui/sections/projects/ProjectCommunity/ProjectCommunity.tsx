import type { Project } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Paragraphs } from '../../../primitives/Paragraphs/Paragraphs.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { space } from '../../../tokens/tokens.ts';

export interface ProjectCommunityProps {
  /** The text about the place's people, and their picture if there is one. */
  community: Project['community'];
}

const Text = styled(Paragraphs)`
  margin-top: ${space[5]};
`;

/**
 * The people of a project's place, beside their picture.
 *
 * **Use something else** for the organisation's own people: the team page's sections.
 *
 * **Keyboard and screen readers:** a level 2 heading and text.
 */
export function ProjectCommunity({
  community: { paragraphs, picture },
}: ProjectCommunityProps): ReactElement {
  const { t } = useTranslation('project');
  return (
    <Section ridge>
      <Split>
        {picture && <LeafImage picture={picture} ratio="4 / 3" sizes="(min-width: 768px) 560px, 90vw" />}
        <div>
          <h2>{t('community')}</h2>
          <Text paragraphs={paragraphs} />
        </div>
      </Split>
    </Section>
  );
}
