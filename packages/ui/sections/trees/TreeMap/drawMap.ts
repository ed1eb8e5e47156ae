import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import { cornersOf, type Corner, type State } from '@arbolitos/domain/map/geography.ts';
import * as L from 'leaflet';

/** Positions are rounded, so there is nothing to see from closer. */
export const CLOSEST_ZOOM = 16;
/** Any closer, and a small state would be seen without its neighbours. */
const CLOSEST_FIRST_ZOOM = 7.75;
/** From here on there is seldom a border in view, and a grid shows that the map moves. */
export const GRID_ZOOM = 10;

/** Keeps the corners clear of the buttons above and the scale below. */
export function frame(map: L.Map, corners: Corner[]): void {
  const room: L.FitBoundsOptions = { paddingTopLeft: [36, 80], paddingBottomRight: [36, 44] };
  const fit = (): L.Map => map.fitBounds(corners, { ...room, maxZoom: CLOSEST_FIRST_ZOOM, animate: false });
  // Trees on several continents fit a phone only from further away than is usually allowed.
  if (!fit().getBounds().contains(L.latLngBounds(corners))) {
    map.setMinZoom(0);
    fit();
  }
}

/** Parts the points of one mark, and keeps each clear of all that lies on the map. */
export function closeIn(map: L.Map, corners: Corner[], isOnePlace: boolean): void {
  const closer = map.getZoom() + 1;
  // Several projects are first shown among their states.
  const maxZoom = isOnePlace || closer > CLOSEST_FIRST_ZOOM ? CLOSEST_ZOOM : CLOSEST_FIRST_ZOOM;
  map.fitBounds(corners, {
    paddingTopLeft: [44, 92],
    paddingBottomRight: [88, 132],
    maxZoom,
    animate: false,
  });
  if (map.getZoom() < closer) map.setView(L.latLngBounds(corners).getCenter(), closer, { animate: false });
}

/** Leaflet's map with our outlines. `homes` are the states that hold trees. Colours are in mapStyles.ts. */
export function drawMap(element: HTMLElement, atlas: Atlas, states: State[], homes: State[]): L.Map {
  const map = L.map(element, {
    zoomControl: false,
    attributionControl: false,
    scrollWheelZoom: false,
    boxZoom: false,
    // Leaflet would take two quick presses of the marks for a double click.
    doubleClickZoom: false,
    zoomAnimation: false,
    fadeAnimation: false,
    inertia: false,
    trackResize: false,
    zoomSnap: 0.25,
    minZoom: 2.5,
    maxZoom: CLOSEST_ZOOM,
    renderer: L.svg({ padding: 1 }),
  });
  const draw = (rings: Corner[][], className: string): void =>
    void L.polygon(rings, { className, interactive: false, smoothFactor: 0.6 }).addTo(map);

  draw(atlas.land.map(cornersOf), 'land');
  for (const state of states) if (!homes.includes(state)) draw(state.rings, 'state');
  for (const { rings } of atlas.countries) draw(rings.map(cornersOf), 'country');
  for (const state of homes) draw(state.rings, 'home');
  L.gridLayer({ tileSize: 64, minZoom: GRID_ZOOM, className: 'grid' }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);

  // One finger scrolls the page, and two move the map. A laptop may have both a mouse and a touch screen.
  const chooseDragging = ({ pointerType }: PointerEvent): void =>
    void map.dragging[pointerType === 'touch' ? 'disable' : 'enable']();
  element.addEventListener('pointerdown', chooseDragging, true);
  const resizing = new ResizeObserver(() => map.invalidateSize());
  resizing.observe(element);

  return map.on('unload', () => {
    resizing.disconnect();
    element.removeEventListener('pointerdown', chooseDragging, true);
  });
}

/** Lays street tiles over the outlines, and gives the way to take them off. `onFailure` means that none came. */
export function addStreets(map: L.Map, address: string, onFailure: () => void): () => void {
  let hasAny = false;
  const streets = L.tileLayer(address, { zIndex: 2, referrerPolicy: 'strict-origin' })
    .on('tileload', () => (hasAny = true))
    .on('load', () => hasAny || onFailure())
    .addTo(map);
  return () => void streets.remove();
}
