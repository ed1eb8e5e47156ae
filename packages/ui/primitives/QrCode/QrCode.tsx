import { create } from 'qrcode';
import { useMemo, type ReactElement } from 'react';

export interface QrCodeProps {
  /** What a camera reads from it, such as a whole address. */
  text: string;
  /** Says where it leads, for screen readers. */
  label: string;
}

/** The blank border that readers need, in modules. */
const QUIET_ZONE = 4;

/**
 * A QR code as wide as its parent, to be printed on a light ground. Its encoder is large, so a public page loads it only when it is wanted.
 *
 * **Use something else** on a screen that the visitor can tap: `Link`.
 *
 * **Keyboard and screen readers:** a picture named by its label.
 */
export function QrCode({ text, label }: QrCodeProps): ReactElement {
  const { side, path } = useMemo(() => {
    // Level Q still reads with a quarter of it under mud.
    const { size: side, data } = create(text, { errorCorrectionLevel: 'Q' }).modules;
    const squares = [...data].map((isDark, at) =>
      isDark ? `M${at % side} ${Math.floor(at / side)}h1v1h-1z` : '',
    );
    return { side, path: squares.join('') };
  }, [text]);
  const whole = side + 2 * QUIET_ZONE;
  return (
    <svg role="img" aria-label={label} viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${whole} ${whole}`}>
      <path d={path} />
    </svg>
  );
}
