import { tone } from './surfaces.ts';
import { radius, space } from './tokens.ts';

/**
 * On a block of words that lies on a picture: a leaf-shaped sign that grows with them.
 * It is opaque, so they keep their surface's contrast with any picture and any brand. Rounder corners would cut under them.
 */
export const sign = `border-radius:min(${radius.xl},${space[8]}) min(${radius.sm},${space[8]});width:fit-content;max-width:100%;margin-inline:auto;padding:${space[6]} min(${space[7]},6vw);background:${tone.background};`;

/** On a control that lies on a picture: fills the gap inside its focus ring, so that one of the two lines always shows. */
export const ringOverPicture = `&:focus-visible{box-shadow:0 0 0 3px ${tone.background};}`;
