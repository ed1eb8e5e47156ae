import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { wrappingRow } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, media, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';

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

export const Columns = styled(Stack).attrs({ $gap: 5 })`
  align-items: start;

  ${media.md} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

/** A row's name, and then its numbers. */
export const FigureTable = styled.table`
  width: 100%;
  max-width: ${size.text};
  border-collapse: collapse;
  font-size: ${fontSize.sm};
  font-variant-numeric: tabular-nums;
  text-align: right;

  th,
  td {
    padding: ${space[2]} ${space[1]};
    border-bottom: 1px solid ${tone.line};
  }
  tr > :first-child {
    text-align: left;
  }
`;

export const Help = styled.p`
  color: ${tone.muted};
  font-size: ${fontSize.sm};
`;

/** A title with its badge. */
export const TitleRow = styled(Stack).attrs({ $row: true })`
  gap: ${space[2]} ${space[3]};
  overflow-wrap: anywhere;
`;

export const RelatedLinks = styled.div`
  ${wrappingRow('0', space[6])}
  @media print {
    display: none;
  }
`;
