import type { ProjectFigures as Figures } from '@arbolitos/domain/life/records.ts';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useNearViewport } from '../../../hooks/useNearViewport.ts';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { holdScreen } from '../../../tokens/mixins.ts';

export interface ProjectFiguresProps {
  /** The project. */
  slug: string;
  /** Fetches a project's figures and latest plantings. Keep it the same between renders. */
  load: (slug: string) => Promise<Figures>;
}

const Box = styled.div<{ $isLoading: boolean }>`
  ${({ $isLoading }) => $isLoading && holdScreen}
`;

/**
 * A project's trees in figures, and its latest plantings with their photos. Both load once the reader scrolls.
 *
 * **Use something else** for all the projects together: `ImpactFigures`.
 *
 * **Keyboard and screen readers:** a description list, and a list of plantings, each headed by its day.
 */
export function ProjectFigures({ slug, load }: ProjectFiguresProps): ReactElement {
  const { t } = useTranslation('figures');
  const path = usePath();
  const box = useRef<HTMLDivElement>(null);
  const isNear = useNearViewport(box);
  // So early that, even on a slow network, the section has its height before it is seen.
  const [hasScrolled, setHasScrolled] = useState(false);
  useEffect(() => {
    const note = (): void => setHasScrolled(true);
    window.addEventListener('scroll', note, { once: true });
    return () => window.removeEventListener('scroll', note);
  }, []);
  const isWanted = isNear || hasScrolled;
  const { state, retry } = useAsync(
    useMemo(
      () => (isWanted ? () => Promise.all([import('./ProjectRecords.tsx'), load(slug)]) : undefined),
      [isWanted, load, slug],
    ),
  );
  const aside = <ArrowLink href={path('impact')}>{t('project.all')}</ArrowLink>;
  return (
    <Section surface="forest" ridge heading={{ title: t('project.title'), intro: t('project.intro'), aside }}>
      <Box ref={box} $isLoading={state.status === 'loading'}>
        <Loaded state={state} failure={t('failed')} onRetry={retry}>
          {([{ ProjectRecords }, records]) => <ProjectRecords {...records} />}
        </Loaded>
      </Box>
    </Section>
  );
}
