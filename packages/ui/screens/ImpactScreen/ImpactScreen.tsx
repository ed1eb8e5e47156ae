import type { ImpactPage } from '@arbolitos/domain/content/impact.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import {
  ImpactFigures,
  type ImpactFiguresProps,
} from '../../sections/impact/ImpactFigures/ImpactFigures.tsx';
import { ImpactMethod, type ImpactMethodProps } from '../../sections/impact/ImpactMethod/ImpactMethod.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface ImpactScreenContent extends ScreenProps, Pick<ImpactFiguresProps, 'projects' | 'carbon'> {
  /** The page's heading, and how its figures are counted. */
  page: ImpactPage;
}

export interface ImpactScreenProps
  extends
    ImpactScreenContent,
    Pick<ImpactFiguresProps, 'impact' | 'onRetry'>,
    Pick<ImpactMethodProps, 'loadPlantings'> {}

/** All the trees in figures, loaded when the page opens, and how they are counted. */
export function ImpactScreen({
  organization,
  page,
  loadPlantings,
  ...figures
}: ImpactScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="impact">
      <PageHeader {...page.intro} />
      <ImpactFigures {...figures} />
      <ImpactMethod method={page.method} projects={figures.projects} loadPlantings={loadPlantings} />
    </PageLayout>
  );
}
