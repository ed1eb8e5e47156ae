import type { IconDefinition } from '@fortawesome/free-brands-svg-icons';
import type { ReactElement } from 'react';

export interface BrandIconProps {
  /** One of Font Awesome's brand marks. Import it from its own file, so that a page carries no other. */
  mark: IconDefinition;
}

/**
 * The mark of a social network, in the size and colour of the text.
 *
 * **Use something else** for any other icon: one of Lucide's, which has no brands.
 *
 * **Keyboard and screen readers:** hidden from both, so the link around it needs a name.
 */
export function BrandIcon({ mark }: BrandIconProps): ReactElement {
  const [width, height, , , path] = mark.icon;
  return (
    <svg aria-hidden viewBox={`0 0 ${width} ${height}`} width="1em" height="1em" fill="currentColor">
      <path d={String(path)} />
    </svg>
  );
}
