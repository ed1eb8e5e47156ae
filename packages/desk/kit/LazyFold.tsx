import { Fold, type FoldProps } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { useState, type ReactElement } from 'react';

/** A fold whose content is first drawn when it is opened, so that a phone pays nothing for those that stay shut. */
export function LazyFold({ children, ...fold }: Omit<FoldProps, 'reveal'>): ReactElement {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <div onClickCapture={() => setWasOpened(true)}>
      <Fold {...fold}>{wasOpened && children}</Fold>
    </div>
  );
}
