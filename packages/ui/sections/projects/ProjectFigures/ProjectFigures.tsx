import type { ProjectFigures as Figures } from '@arbolitos/domain/life/records.ts';
import { useMemo, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useNearViewport } from '../../../hooks/useNearViewport.ts';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { usePath } from '../../../provider/UiContext.ts';

export interface ProjectFiguresProps {
  /** The project. */
  slug: string;
  /** Fetches a project's figures and latest plantings. Keep it the same between renders. */
  load: (slug: string) => Promise<Figures>;
}

/** So early that the section has its height before it is seen. */
const AHEAD = '1600px';

/**
 * A project's trees in figures, and its latest plantings with their photos. Both load as the reader nears them.
 *
 * **Use something else** for all the projects together: `ImpactFigures`.
 *
 * **Keyboard and screen readers:** a description list, and a list of plantings, each headed by its day.
 */
export function ProjectFigures({ slug, load }: ProjectFiguresProps): ReactElement {
  const { t } = useTranslation('figures');
  const path = usePath();
  const box = useRef<HTMLDivElement>(null);
  const isNear = useNearViewport(box, AHEAD);
  const { state, retry } = useAsync(
    useMemo(
      () => (isNear ? () => Promise.all([import('./ProjectRecords.tsx'), load(slug)]) : undefined),
      [isNear, load, slug],
    ),
  );
  const aside = <ArrowLink href={path('impact')}>{t('project.all')}</ArrowLink>;
  return (
    <Section surface="forest" ridge heading={{ title: t('project.title'), intro: t('project.intro'), aside }}>
      <div ref={box}>
        <Loaded state={state} failure={t('failed')} onRetry={retry}>
          {([{ ProjectRecords }, records]) => <ProjectRecords {...records} />}
        </Loaded>
      </div>
    </Section>
  );
}
