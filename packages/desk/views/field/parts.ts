import { bareList, column } from '@arbolitos/ui/tokens/mixins.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { styled } from 'styled-components';

export const Cards = styled.ul`
  ${bareList}
  ${column(space[3])}
`;
