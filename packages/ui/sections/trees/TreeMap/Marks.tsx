import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import { wordKeyOf } from '@arbolitos/domain/content/country.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { latLngBounds, type Map as LeafletMap } from 'leaflet';
import { Sprout } from 'lucide-react';
import { useEffect, useReducer, type CSSProperties, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import type { MapPoint } from '@arbolitos/domain/life/shapes.ts';
import {
  clustersOf,
  isWithin,
  MARK_HEIGHT,
  markWidth,
  placesBeside,
  placesIn,
  type Box,
  type Cluster,
} from '@arbolitos/domain/map/arrange.ts';
import { cornerOf, stateAt, type Corner, type State } from '@arbolitos/domain/map/geography.ts';
import { useLanguage } from '../../../provider/UiContext.ts';
import { ringOverPicture } from '../../../tokens/overPicture.ts';
import { color, font, fontSize, radius, shadow } from '../../../tokens/tokens.ts';
import { GRID_ZOOM } from './drawMap.ts';
import { halo } from './mapStyles.ts';

interface MarksProps {
  map: LeafletMap;
  points: MapPoint[];
  countries: Atlas['countries'];
  states: State[];
  homes: State[];
  /** A street map has its own names. */
  hasStreets: boolean;
  chosen?: Cluster;
  nameOf: (cluster: Cluster) => string | undefined;
  describe: (cluster: Cluster) => string;
  onChoose: (cluster: Cluster) => void;
}

/** Where the names go that the interface words hold. Any other country brings its name and its middle. */
const COUNTRY_MIDDLES = { mexico: [26, -103], colombia: [3, -72], usa: [38.5, -98] } satisfies Record<
  string,
  Corner
>;
/** Below it, countries are named instead of states. */
const STATES_ZOOM = 5;
const LINE = 20;

const Mark = styled.button`
  position: absolute;
  display: grid;
  place-content: center;
  padding: 0;
  border: 2px solid ${color.forest};
  border-radius: ${radius.pill};
  background: ${color.lemon};
  box-shadow: ${shadow.raised};
  color: ${color.forest};
  font-size: ${fontSize.xs};
  font-weight: 800;
  white-space: nowrap;
  ${ringOverPicture}

  &:hover {
    background: ${color.lemonLight};
  }
  &[aria-current] {
    background: ${color.forest};
    color: ${color.lemon};
  }
`;

const Name = styled.span`
  position: absolute;
  display: flex;
  align-items: center;
  justify-content: center;
  color: ${color.inkMuted};
  font-size: ${fontSize.xs};
  white-space: nowrap;
  text-shadow: ${halo};
  pointer-events: none;

  &[data-kind='project'] {
    color: ${color.forest};
    font: 600 ${fontSize.sm} ${font.display};
  }
  &[data-kind='region'] {
    color: ${color.leaf};
    font-weight: 800;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
`;

/** A guess, with room to spare. Measuring would give other places before the fonts arrive. */
const LETTER_WIDTHS = { project: 8.2, region: 10, state: 7 };
type Kind = keyof typeof LETTER_WIDTHS;

const styleOf = ({ x, y, width, height }: Box): CSSProperties => ({
  left: Math.round(x - width / 2),
  top: Math.round(y - height / 2),
  width,
  height,
});

/** The trees in view, and as many names as fit among them. */
export function Marks(props: MarksProps): ReactElement {
  const { map, points, countries, states, homes, hasStreets, chosen, nameOf, describe, onChoose } = props;
  const { t } = useTranslation('map');
  const language = useLanguage();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    map.on('zoom moveend resize', redraw);
    return () => void map.off('zoom moveend resize', redraw);
  }, [map]);

  const { x: width, y: height } = map.getSize();
  const boxAt = (x: number, y: number, across: number, down: number): Box => ({
    ...map.containerPointToLayerPoint([x, y]),
    width: across,
    height: down,
  });
  const view = boxAt(width / 2, height / 2, width, height);
  const controls = [boxAt(110, 34, 220, 68), boxAt(width - 30, 76, 60, 152), boxAt(60, height - 20, 120, 40)];

  const marks = clustersOf(points, (point) => map.project(cornerOf(point))).flatMap((cluster) => {
    const middle = map.latLngToLayerPoint(cornerOf(cluster.at));
    const box = { ...middle, width: markWidth(cluster.trees), height: MARK_HEIGHT };
    return isWithin(view, { ...middle, width: 0, height: 0 }) ? { cluster, box } : [];
  });

  const place = placesIn(view, [...controls, ...marks.map(({ box }) => box)]);
  const names = new Map<string, { text: string; kind: Kind; box: Box }>();
  function write(text: string, kind: Kind, choices: (width: number) => Box[]): void {
    const box = !names.has(kind + text) && place(choices(text.length * LETTER_WIDTHS[kind] + 12));
    if (box) names.set(kind + text, { text, kind, box });
  }
  const around = (at: Corner, steps: number[]) => (across: number) => {
    const { x, y } = map.latLngToLayerPoint(at);
    return steps.map((step) => ({ x, y: y + step * LINE, width: across, height: LINE }));
  };
  const widthOf = ({ rings }: State): number => {
    const bounds = latLngBounds(rings.flat());
    return map.project(bounds.getNorthEast()).x - map.project(bounds.getSouthWest()).x;
  };

  for (const { cluster, box } of marks) {
    const name = nameOf(cluster);
    if (name) write(name, 'project', (across) => placesBeside(box, across, LINE));
  }
  const zoom = map.getZoom();
  if (!hasStreets && zoom < STATES_ZOOM) {
    for (const { country, name, middle } of countries) {
      const key = wordKeyOf(country);
      const text = name?.[language] ?? (key ? t(`countries.${key}`) : country);
      const at = middle ? cornerOf(middle) : key && COUNTRY_MIDDLES[key];
      if (at) write(text, 'region', around(at, [0, -1, 1, -2, 2]));
    }
  } else if (!hasStreets) {
    for (const home of homes) {
      // A name may step aside for a mark, but not into another state.
      const steps = [0, 1, -1, 2, -2, 3, -3].filter(
        (step) => (Math.abs(step) - 1) * LINE < widthOf(home) / 4,
      );
      write(home.name[language], 'region', around(cornerOf(home.middle), steps));
    }
    // From close by, the middle of the state is out of view.
    const { lat, lng } = map.getCenter();
    const here = zoom >= GRID_ZOOM - 1 ? stateAt(states, [lat, lng]) : undefined;
    if (here)
      write(here.name[language], 'region', (across) => [
        boxAt(width - across / 2 - 16, height - 22, across, LINE),
      ]);
    for (const state of states.filter((other) => other !== here && !homes.includes(other)))
      write(state.name[language], 'state', (across) =>
        around(
          cornerOf(state.middle),
          [0, 1, -1],
        )(across).filter((box) => isWithin(view, box) && widthOf(state) > across * 1.1),
      );
  }

  return createPortal(
    <>
      {[...names].map(([key, { text, kind, box }]) => (
        <Name key={key} data-kind={kind} style={styleOf(box)} aria-hidden>
          <span>{text}</span>
        </Name>
      ))}
      {marks.map(({ cluster, box }) => (
        <Mark
          key={points.indexOf(cluster.at)}
          type="button"
          style={styleOf(box)}
          aria-label={describe(cluster)}
          aria-current={(cluster.at === chosen?.at && cluster.trees === chosen.trees) || undefined}
          onClick={() => onChoose(cluster)}
        >
          {cluster.trees === 1 ? <Sprout size={20} aria-hidden /> : formatCount(cluster.trees)}
        </Mark>
      ))}
    </>,
    map.getPanes().markerPane,
  );
}
