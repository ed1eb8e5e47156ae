import type { TeamPage } from '@arbolitos/domain/content/team.ts';
import type { ReactElement } from 'react';
import { JumpLinks } from '../../primitives/JumpLinks/JumpLinks.tsx';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { TeamGroup, type TeamGroupProps } from '../../sections/about/TeamGroup/TeamGroup.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface TeamScreenProps extends ScreenProps {
  /** The page's heading and its three groups. */
  page: TeamPage;
}

/** The people: operating team, consultants and board, each under an anchor that both languages share. */
export function TeamScreen({ organization, page }: TeamScreenProps): ReactElement {
  const groups: TeamGroupProps[] = [
    { ...page.staff, id: 'equipo', layout: 'gallery' },
    { ...page.consultants, id: 'consultores', layout: 'roster' },
    { ...page.board, id: 'consejo', layout: 'spotlight' },
  ];
  return (
    <PageLayout organization={organization} route="team">
      <PageHeader {...page.intro}>
        <JumpLinks targets={groups} />
      </PageHeader>
      {groups.map((group) => (
        <TeamGroup key={group.id} {...group} />
      ))}
    </PageLayout>
  );
}
