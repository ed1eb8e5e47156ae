import { tone } from './surfaces.ts';
import { space } from './tokens.ts';

/** A `fieldset` with no frame, whose legend looks like a field's label. Apart from the mixins, which every page loads. */
export const fieldGroup = `min-width:0;margin:0;padding:0;border:0;legend{margin-bottom:${space[1]};padding:0;color:${tone.heading};font-weight:700;}`;
