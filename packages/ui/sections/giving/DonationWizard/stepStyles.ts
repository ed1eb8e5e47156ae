import { styled } from 'styled-components';
import { hideIdleNoscript, smallPrint } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';

/** The wizard has room for its cards beside the form. */
export const SIDE_BY_SIDE = '@container wizard (min-width: 54rem)';

export const StepForm = styled.form`
  display: flex;
  flex-direction: column;
  gap: ${space[4]};
  min-width: 0;
  padding: ${space[5]};
  ${hideIdleNoscript}
`;

/** Why the button beside it is disabled. It keeps its height when empty, so that the card holds still. */
export const Missing = styled.p.attrs({ role: 'status' })`
  min-height: 2.8em;
  ${smallPrint}
  line-height: 1.4;
  text-align: center;
  text-wrap: balance;
`;
