import type { TreeProject } from '@arbolitos/domain/content/treeProject.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { useLanguage, useOnSite } from '../../../provider/UiContext.ts';
import { column, leafShape } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { media, space } from '../../../tokens/tokens.ts';
import { TreeDrawing } from '../TreeDrawing/TreeDrawing.tsx';

export interface TreeInvitationProps {
  /** The tree's project, which the form then opens with. Without one, it invites to plant anywhere. */
  project?: TreeProject;
  /** The tree is in the ground, so another can be planted beside it. */
  isStanding: boolean;
}

const Card = styled.div`
  ${surface('forest')}
  ${leafShape}
  ${column('0')}
  overflow: clip;

  ${media.md} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }
`;

const View = styled.div`
  position: relative;
  min-height: 15rem;

  ${media.md} {
    min-height: 24rem;
  }
`;

const Words = styled.div`
  ${column(space[5])}
  place-content: center;
  justify-items: start;
  padding: clamp(${space[5]}, 4vw, ${space[8]});
`;

/**
 * Invites whoever is looking at a tree to plant one in the same project. It promises no more than that.
 *
 * **Use something else** to close a page that is about no one tree: `ClosingBanner`.
 *
 * **Keyboard and screen readers:** a level 2 heading and one link.
 */
export function TreeInvitation({ project, isStanding }: TreeInvitationProps): ReactElement {
  const { t } = useTranslation('treeStory');
  const onSite = useOnSite();
  const { t: trees } = useTranslation('trees');
  const href = onSite(donatePath(useLanguage(), { project: project?.slug }));

  return (
    <Section>
      <Card>
        <View>
          {project?.picture ? (
            <Image picture={project.picture} fill sizes="(min-width: 768px) 50vw, 100vw" />
          ) : (
            <TreeDrawing scene="bag" />
          )}
        </View>
        <Words>
          <SectionHeading
            title={t(project && isStanding ? 'invitation.title' : 'invitation.titleElsewhere')}
            intro={project ? t('invitation.text', { project: project.name }) : t('invitation.textElsewhere')}
          />
          <ButtonLink variant="primary" size="large" href={href}>
            {project ? t('invitation.button', { project: project.name }) : trees('plant')}
          </ButtonLink>
        </Words>
      </Card>
    </Section>
  );
}
