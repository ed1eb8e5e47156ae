import { Badge } from '@arbolitos/ui/primitives/Badge/Badge.tsx';
import { radius } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const MOODS = { good: 'sage', waiting: 'lemon', bad: 'danger', plain: 'sand' } as const;
export type Mood = keyof typeof MOODS;

export interface Status {
  text: string;
  mood: Mood;
}

// A long status wraps on a phone, which a pill's round ends would cut into.
const Root = styled(Badge)`
  border-radius: ${radius.md};
`;

export function StatusBadge({ text, mood }: Status): ReactElement {
  return <Root $surface={MOODS[mood]}>{text}</Root>;
}
