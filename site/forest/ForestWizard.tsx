import type { ForestWizardProps } from '@arbolitos/ui/screens/ForestScreen/ForestScreen.tsx';
import { DonationWizard } from '@arbolitos/ui/sections/giving/DonationWizard/DonationWizard.tsx';
import { holdScreen } from '@arbolitos/ui/tokens/mixins.ts';
import { useEffect, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useDonationFlow } from '../donor/useDonationFlow.ts';

const HeldPlace = styled.div`
  ${holdScreen}
`;

/** The wizard of a forest's page, which loads it late. */
export function ForestWizard({ forest, ...content }: ForestWizardProps): ReactElement {
  const [address] = useState(() => ({ search: window.location.search, hash: window.location.hash }));
  const flow = useDonationFlow(address, forest);
  // The wizard scrolls to a draft that arrives after it, which would pull a reader away from the story.
  const [isDraftRead, setIsDraftRead] = useState(false);
  useEffect(() => setIsDraftRead(true), []);
  return isDraftRead ? <DonationWizard {...flow} {...content} /> : <HeldPlace />;
}
