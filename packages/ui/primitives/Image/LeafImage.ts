import { styled } from 'styled-components';
import { leafShape } from '../../tokens/mixins.ts';
import { Image } from './Image.tsx';

export const LeafImage = styled(Image)`
  ${leafShape}
`;
