import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import type { Cluster } from '@arbolitos/domain/map/arrange.ts';
import {
  cornerOf,
  cornersOf,
  pointsOf,
  stateAt,
  statesOf,
  type Corner,
} from '@arbolitos/domain/map/geography.ts';
import type { Map as LeafletMap } from 'leaflet';
import { Maximize, Minus, Plus, X } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { IconButton } from '../../../primitives/IconButton/IconButton.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { useLanguage, usePath } from '../../../provider/UiContext.ts';
import { spreadRow } from '../../../tokens/mixins.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';
import { closeIn, CLOSEST_ZOOM, drawMap, frame } from './drawMap.ts';
import { floating, Ground } from './mapStyles.ts';
import { Marks } from './Marks.tsx';
import { Streets } from './Streets.tsx';

interface LiveMapProps {
  atlas: Atlas;
  trees: TreesOnMap;
  projects: ProjectName[];
}

/** The view of a site that has no project yet. */
const WORLD: Corner[] = [
  [-50, -120],
  [60, 120],
];

const Zoom = styled.div`
  ${floating}
  top: ${space[3]};
  right: ${space[3]};
  display: grid;

  button {
    width: 2.75rem;
    min-height: 2.75rem;
    border-radius: inherit;
    font-size: ${fontSize.xs};
  }
`;

const Chosen = styled.div`
  ${spreadRow(space[2])}
  ${floating}
  bottom: calc(${space[6]} + ${space[2]});
  left: ${space[3]};
  max-width: calc(100% - ${space[5]});
  padding: ${space[2]} ${space[1]} ${space[2]} ${space[4]};
  font-size: ${fontSize.sm};
  line-height: 1.4;

  strong {
    display: block;
  }
`;

/** The part of `TreeMap` that needs Leaflet, and so loads late. */
export function LiveMap({ atlas, trees, projects }: LiveMapProps): ReactElement {
  const { t } = useTranslation('map');
  const { t: common } = useTranslation('common');
  const language = useLanguage();
  const path = usePath();
  const hintId = useId();
  const ground = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<LeafletMap>();
  const [chosen, setChosen] = useState<Cluster>();
  const [hasStreets, setHasStreets] = useState(false);

  // By value, so that a page which builds `trees` anew does not put the visitor back at the first view.
  const treesJson = JSON.stringify(trees);
  const { points, states, homes, firstView } = useMemo(() => {
    const states = statesOf(atlas);
    const points = pointsOf(JSON.parse(treesJson), atlas);
    const homes = [...new Set(points.flatMap((point) => stateAt(states, cornerOf(point)) ?? []))];
    // Whole states are in view, so that the place can be recognised.
    const corners = [...points.map(cornerOf), ...homes.flatMap(({ rings }) => rings.flat())];
    const firstCountry = atlas.countries[0]?.rings.flatMap(cornersOf) ?? WORLD;
    return { points, states, homes, firstView: corners.length > 0 ? corners : firstCountry };
  }, [atlas, treesJson]);

  useEffect(() => {
    if (!ground.current) return undefined;
    const drawn = drawMap(ground.current, atlas, states, homes);
    frame(drawn, firstView);
    setMap(drawn);
    return () => {
      setMap(undefined);
      setChosen(undefined);
      drawn.remove();
    };
  }, [atlas, states, homes, firstView]);

  const projectOf = ({ at, points: all }: Cluster): ProjectName | undefined =>
    projects.find(({ slug }) => slug === at.projectSlug && all.every((point) => point.projectSlug === slug));

  function nameOf(cluster: Cluster): string | undefined {
    const count = new Set(cluster.points.flatMap(({ projectSlug }) => projectSlug ?? [])).size;
    return count > 1 ? t('projects', { count }) : projectOf(cluster)?.name;
  }

  function describe(cluster: Cluster): string {
    const count = t('trees', { count: cluster.trees });
    const project = projectOf(cluster);
    if (project) return t('treesIn', { trees: count, place: project.name });
    const near = stateAt(homes, cornerOf(cluster.at));
    return near ? t('treesNear', { trees: count, place: near.name[language] }) : count;
  }

  function choose(cluster: Cluster): void {
    const corners = cluster.points.map(cornerOf);
    const canPart = map && map.getZoom() < CLOSEST_ZOOM && new Set(corners.map(String)).size > 1;
    setChosen(canPart && !projectOf(cluster) ? undefined : cluster);
    if (!canPart) return;
    closeIn(map, corners, !!projectOf(cluster));
    // Its button is about to go.
    ground.current?.focus({ preventScroll: true });
  }

  function linkOf(cluster: Cluster): ReactElement | undefined {
    const { treeId } = cluster.at;
    if (cluster.trees === 1 && treeId)
      return <Link href={`${path('myTrees')}?id=${encodeURIComponent(treeId)}`}>{t('openTree')}</Link>;
    const project = projectOf(cluster);
    return project && <Link href={path('project', project.slug)}>{t('openProject')}</Link>;
  }

  const close = (): void => {
    setChosen(undefined);
    ground.current?.focus({ preventScroll: true });
  };

  return (
    <>
      <Ground
        ref={ground}
        role="application"
        aria-label={t('name')}
        aria-describedby={hintId}
        data-streets={hasStreets || undefined}
      />
      <p id={hintId} hidden>
        {t('keys')}
      </p>
      <div role="status">
        {chosen && (
          <Chosen>
            <p>
              <strong>{describe(chosen)}</strong> {linkOf(chosen)}
            </p>
            <IconButton label={common('close')} variant="quiet" onClick={close}>
              <X />
            </IconButton>
          </Chosen>
        )}
      </div>
      {map && (
        <>
          <Marks
            map={map}
            points={points}
            countries={atlas.countries}
            states={states}
            homes={homes}
            hasStreets={hasStreets}
            chosen={chosen}
            nameOf={nameOf}
            describe={describe}
            onChoose={choose}
          />
          {atlas.tiles && (
            <Streets map={map} tiles={atlas.tiles} isOn={hasStreets} onChange={setHasStreets} />
          )}
          <Zoom>
            <IconButton label={t('zoomIn')} variant="quiet" onClick={() => map.zoomIn()}>
              <Plus />
            </IconButton>
            <IconButton label={t('zoomOut')} variant="quiet" onClick={() => map.zoomOut()}>
              <Minus />
            </IconButton>
            <IconButton label={t('showAll')} variant="quiet" onClick={() => frame(map, firstView)}>
              <Maximize />
            </IconButton>
          </Zoom>
        </>
      )}
    </>
  );
}
