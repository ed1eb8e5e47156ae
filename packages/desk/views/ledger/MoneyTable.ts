import { breakpoints } from '@arbolitos/ui/tokens/theme.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';
import { FigureTable } from '../../kit/DeskPage/parts.ts';

type Breakpoint = keyof typeof breakpoints;

/** Paper is about as narrow as a tablet, and keeps its columns. */
export const onScreenBelow = (breakpoint: Breakpoint): string =>
  `@media screen and (max-width: ${breakpoints[breakpoint] - 0.02}px)`;

export const onNarrowScreen = onScreenBelow('md');

/** Its last three columns are gross, fee and net. On a narrow screen they stay in line, under the rest of their row. */
export const MoneyTable = styled(FigureTable)<{ $stacksBelow?: Breakpoint }>`
  max-width: none;
  line-height: 1.35;

  th,
  td {
    padding-inline: ${space[4]} 0;
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }
  tr {
    break-inside: avoid;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :nth-last-child(-n + 3) {
    white-space: nowrap;
  }
  thead th,
  small {
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  small {
    font-weight: 400;
  }
  ${({ $stacksBelow = 'md' }) => onScreenBelow($stacksBelow)} {
    &,
    > * {
      display: block;
    }
    tr {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      align-items: baseline;
      gap: ${space[1]} ${space[2]};
      padding-block: ${space[3]};
      border-bottom: 1px solid ${tone.line};
    }
    thead tr {
      padding-block: ${space[2]};
    }
    th,
    td {
      padding: 0;
      border: 0;
    }
  }
  /* Three amounts of millions still fit. */
  @media (max-width: 374px) {
    td {
      font-size: ${fontSize.xs};
    }
  }
`;
