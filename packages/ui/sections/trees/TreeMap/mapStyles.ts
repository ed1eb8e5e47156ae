import { styled } from 'styled-components';
import { coverParent } from '../../../tokens/mixins.ts';
import { ringOverPicture } from '../../../tokens/overPicture.ts';
import { color, fontSize, radius, shadow, space, translucent } from '../../../tokens/tokens.ts';

/** Keeps a name readable where it crosses a line. */
export const halo = Array(4).fill(`0 0 3px ${color.paper}`).join();

/** A control that lies on the map. */
export const floating = `position:absolute;border:1px solid ${color.line};border-radius:${radius.md};background:${color.white};box-shadow:${shadow.card};button,a{${ringOverPicture}}`;

/** Holds the few rules that Leaflet needs. Its own style sheet would be put into every page of the site. */
export const Ground = styled.div`
  ${coverParent}
  z-index: 0;
  overflow: hidden;
  border-radius: inherit;
  background: ${color.sky};
  cursor: grab;
  touch-action: pan-x pan-y;
  -webkit-user-select: none;
  user-select: none;

  &:focus-visible {
    outline: none;
  }
  /* An outline would lie under the drawing. */
  &:focus-visible::after {
    content: '';
    ${coverParent}
    z-index: 4;
    border: 3px solid ${color.forest};
    border-radius: inherit;
    box-shadow: inset 0 0 0 2px ${color.paper};
    pointer-events: none;
  }
  .leaflet-pane,
  .leaflet-pane > svg,
  .leaflet-layer,
  .leaflet-tile-container,
  .leaflet-tile {
    position: absolute;
    top: 0;
    left: 0;
    max-width: none;
    transform-origin: 0 0;
  }
  .leaflet-tile-pane {
    z-index: 1;
    pointer-events: none;
  }
  .leaflet-marker-pane {
    z-index: 2;
  }
  .leaflet-tile:not(.leaflet-tile-loaded) {
    visibility: hidden;
  }
  .grid .leaflet-tile {
    border: solid ${translucent(color.leaf, 14)};
    border-width: 1px 0 0 1px;
  }
  path.land,
  path.state,
  path.country,
  path.home {
    fill-opacity: 1;
    stroke-width: 1;
  }
  path.land {
    fill: ${color.sand};
    stroke: none;
  }
  path.state {
    fill: ${color.paper};
    stroke: ${color.line};
  }
  path.country {
    fill: none;
    stroke: ${translucent(color.stone, 60)};
  }
  path.home {
    fill: ${color.sage};
    stroke: ${color.leaf};
    stroke-width: 1.25;
  }
  .leaflet-control-scale {
    position: absolute;
    bottom: ${space[3]};
    left: ${space[4]};
    z-index: 3;
    pointer-events: none;
  }
  .leaflet-control-scale-line {
    padding-inline: ${space[1]};
    border: solid ${color.forest};
    border-width: 0 0 2px;
    text-shadow: ${halo};
    color: ${color.forest};
    font-size: ${fontSize.xs};
    font-weight: 700;
    line-height: 1.4;
    white-space: nowrap;
  }
  /* A street map can be of any colour, so words on it need more than a halo. */
  &[data-streets] :is(.leaflet-control-scale-line, [data-kind] > span) {
    padding-inline: ${space[1]};
    border-radius: ${space[1]};
    background: ${color.paper};
  }
`;
