import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import { useContext, useMemo, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useNearViewport } from '../../../hooks/useNearViewport.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Spinner } from '../../../primitives/Spinner/Spinner.tsx';
import { UiContext } from '../../../provider/UiContext.ts';
import { bareList, column, smallPrint, visuallyHidden } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, space } from '../../../tokens/tokens.ts';

export interface TreeMapProps {
  /** One tree, a donor's trees, or everything. */
  trees: TreesOnMap;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** Names the map for screen readers. */
  label: string;
  /** How coarse the points are. Without it, the map says only that they are approximate. */
  roundedToMetres?: number;
  /** More height, for a map that is the point of its page. */
  tall?: boolean;
}

const Figure = styled.figure`
  ${column(space[3])}

  figcaption {
    ${smallPrint}
    font-size: ${fontSize.xs};
  }
`;

const Frame = styled.div<{ $tall?: boolean }>`
  ${surface('sky')}
  position: relative;
  isolation: isolate;
  height: ${({ $tall }) => ($tall ? '28rem' : '23rem')};
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.lg};

  ${media.md} {
    height: ${({ $tall }) => ($tall ? '38rem' : '27rem')};
  }
`;

const StandIn = styled.div`
  display: grid;
  place-content: safe center;
  justify-items: center;
  gap: ${space[4]};
  height: 100%;
  padding: ${space[5]};
  overflow: auto;
  text-align: center;
`;

const Places = styled.ul<{ $isHidden?: boolean }>`
  ${bareList}
  ${({ $isHidden }) => $isHidden && visuallyHidden}
`;

const TouchHint = styled.span`
  @media not (pointer: coarse) {
    display: none;
  }
`;

const treesIn = (groups: { trees: number }[]): number => groups.reduce((sum, { trees }) => sum + trees, 0);

/**
 * Where trees stand, on our own outlines. Its code loads as it nears the screen, and streets only when the visitor asks. It needs the provider's `loadAtlas`.
 *
 * **Use something else** for where a project is: `ProjectLocation`.
 *
 * **Keyboard and screen readers:** a figure with a list of its places. The arrow, plus and minus keys move the map, and each mark is a button. The wheel and one finger scroll the page.
 */
export function TreeMap({ trees, projects, label, roundedToMetres, tall }: TreeMapProps): ReactElement {
  const { t } = useTranslation('map');
  const { t: common } = useTranslation('common');
  const { loadAtlas } = useContext(UiContext);
  const figure = useRef<HTMLElement>(null);
  const isNear = useNearViewport(figure);
  const { state, retry } = useAsync(
    useMemo(
      () => (isNear && loadAtlas ? () => Promise.all([import('./LiveMap.tsx'), loadAtlas()]) : undefined),
      [isNear, loadAtlas],
    ),
  );

  const { points, unplaced, waiting } = trees;
  const all = [...points, ...unplaced];
  const places = projects
    .map(({ slug, name }) => ({ name, trees: treesIn(all.filter((group) => group.projectSlug === slug)) }))
    .filter((place) => place.trees > 0)
    .sort((a, b) => b.trees - a.trees);
  const elsewhere = treesIn(all) - treesIn(places);
  const lines = [
    ...places.map(({ name, trees: count }) => t('treesIn', { trees: t('trees', { count }), place: name })),
    ...(elsewhere > 0 ? [t('elsewhere', { trees: t('trees', { count: elsewhere }) })] : []),
  ];
  const list = (isHidden?: boolean): ReactElement | false =>
    lines.length > 0 && (
      <Places $isHidden={isHidden}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </Places>
    );

  const atProject = treesIn(
    unplaced.filter((group) => projects.some(({ slug }) => slug === group.projectSlug)),
  );
  const offMap = treesIn(unplaced) - atProject;
  const notes = [
    all.length === 0 && t('empty'),
    points.length > 0 && (roundedToMetres ? t('rounded', { metres: roundedToMetres }) : t('approximate')),
    atProject > 0 && t('unplaced', { count: atProject }),
    offMap > 0 && t('offMap', { count: offMap }),
    waiting > 0 && t('waiting', { count: waiting }),
  ];

  function drawing(): ReactElement {
    if (state.status === 'ready') {
      const [{ LiveMap }, atlas] = state.data;
      return <LiveMap atlas={atlas} trees={trees} projects={projects} />;
    }
    return state.status === 'loading' ? (
      <StandIn>
        <Spinner label={t('loading')} />
      </StandIn>
    ) : (
      <StandIn>
        <strong role="alert">{t('failed')}</strong>
        <Button onClick={retry}>{common('retry')}</Button>
        {list()}
      </StandIn>
    );
  }

  return (
    <Figure ref={figure} aria-label={label}>
      {state.status !== 'failed' && list(!!loadAtlas)}
      {loadAtlas && <Frame $tall={tall}>{drawing()}</Frame>}
      <figcaption>
        {notes.filter(Boolean).join(' ')} {loadAtlas && <TouchHint>{t('twoFingers')}</TouchHint>}
      </figcaption>
    </Figure>
  );
}
