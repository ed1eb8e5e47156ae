import type { Project } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { usePlaceName } from '../../../hooks/usePlaceName.ts';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';

export interface ProjectHeroProps {
  /** The project's name, place and picture. */
  project: Pick<Project, 'name' | 'town' | 'state' | 'country' | 'countryLabel' | 'picture'>;
}

const View = styled.div`
  ${surface('paper')}
  position: relative;
  height: clamp(17rem, 38vw, 36rem);
`;

const Words = styled(Container)`
  padding-top: ${space[3]};
  text-align: center;

  p {
    margin-top: ${space[3]};
    color: ${tone.muted};
    font-size: ${fontSize.lg};
  }
`;

/**
 * Opens a project's page with its landscape, uncovered, and its name and place.
 *
 * **Use something else** on pages whose picture is not the subject: `PageHeader`.
 *
 * **Keyboard and screen readers:** the link back to the projects, then the page's only level 1 heading.
 */
export function ProjectHero({ project }: ProjectHeroProps): ReactElement {
  const { t } = useTranslation('projects');
  const path = usePath();
  const place = usePlaceName(project);
  return (
    <div>
      <View>
        <Image picture={project.picture} fill priority />
        <Ridge placement="foot" />
      </View>
      <Words>
        <ArrowLink direction="back" href={path('projects')}>
          {t('back')}
        </ArrowLink>
        <h1>{project.name}</h1>
        <p>{place}</p>
      </Words>
    </div>
  );
}
