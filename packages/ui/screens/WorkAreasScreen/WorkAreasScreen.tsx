import type { WorkAreasPage } from '@arbolitos/domain/content/workAreas.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../primitives/Container/Container.tsx';
import { JumpLinks } from '../../primitives/JumpLinks/JumpLinks.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { WorkArea } from '../../sections/about/WorkArea/WorkArea.tsx';
import { NextStep } from '../../sections/layout/NextStep/NextStep.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { column } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { fontSize, space } from '../../tokens/tokens.ts';

export interface WorkAreasScreenProps extends ScreenProps {
  /** The page's heading, its areas and its closing call. */
  page: WorkAreasPage;
}

// On paper, because a dark header would end in hills just where the first landscape begins.
const Opening = styled(Container)`
  ${column(space[4])}
  padding-block: ${space[7]};

  p {
    color: ${tone.muted};
    font-size: ${fontSize.xl};
    line-height: 1.4;
  }
`;

/** How the organisation works: each area with its landscape and steps, then the way to the projects. */
export function WorkAreasScreen({ organization, page }: WorkAreasScreenProps): ReactElement {
  const path = usePath();
  return (
    <PageLayout organization={organization} route="workAreas">
      <Opening>
        <h1>{page.intro.title}</h1>
        <p>{page.intro.subtitle}</p>
        <JumpLinks targets={page.areas.map(({ anchor, title }) => ({ id: anchor, title }))} />
      </Opening>
      {page.areas.map((area, index) => (
        <WorkArea key={area.anchor} {...area} mirrored={index % 2 === 1} priority={index === 0} />
      ))}
      <NextStep {...page.closing} href={path('projects')} />
    </PageLayout>
  );
}
