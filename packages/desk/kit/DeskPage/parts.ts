import { surface, tone, type Surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, media, radius, shadow, space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';

export const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: ${space[4]};
`;

/** Buttons: as wide as a phone, side by side where there is room. */
export const Actions = styled.div`
  display: flex;
  flex-direction: column;
  gap: ${space[3]};

  &:empty {
    display: none;
  }
  ${media.sm} {
    flex-flow: row wrap;
    align-items: center;
  }
`;

export const Panel = styled(Stack)<{ $surface?: Surface }>`
  ${({ $surface = 'white' }) => surface($surface)}
  padding: ${space[4]};
  border-radius: ${radius.lg};
  box-shadow: ${shadow.card};

  ${media.sm} {
    padding: ${space[5]};
  }
`;

export const Columns = styled(Stack)`
  align-items: start;
  gap: ${space[5]};

  ${media.md} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

export const Help = styled.p`
  color: ${tone.muted};
  font-size: ${fontSize.sm};
`;

const MOODS = { good: 'sage', waiting: 'lemon', bad: 'danger', plain: 'sand' } as const;
export type Mood = keyof typeof MOODS;

export interface Status {
  text: string;
  mood: Mood;
}

export const Badge = styled.span<{ $mood: Mood }>`
  ${({ $mood }) => surface(MOODS[$mood])}
  padding: ${space[1]} ${space[3]};
  border-radius: ${radius.md};
  color: ${tone.heading};
  font-size: ${fontSize.xs};
  font-weight: 800;
`;

/** A title with its badge. */
export const TitleRow = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: ${space[2]} ${space[3]};
  overflow-wrap: anywhere;
`;
