import type { DonationCardContent } from '@arbolitos/domain/content/donate.ts';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useFindById } from '../../../provider/UiContext.ts';
import { column } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';
import { CardFrame } from './CardFrame.tsx';
import { GiftChoice } from './GiftChoice.tsx';
import { GiftStep } from './GiftStep.tsx';
import { PaymentStep } from './PaymentStep.tsx';
import { SIDE_BY_SIDE } from './stepStyles.ts';
import type { DonationFlow } from './types.ts';
import { useWizard } from './useWizard.ts';

export type { DonationFlow };
// For a form that has a first step of its own.
export { Grove } from './Grove.tsx';
export { PaymentStep } from './PaymentStep.tsx';
export { Missing, StepForm } from './stepStyles.ts';
export { Total } from './Total.tsx';
export { useStepFields } from './useStepFields.tsx';
export { useWizard, type Wizard } from './useWizard.ts';

export interface DonationWizardProps extends DonationFlow {
  /** The ways to give, in order. */
  cards: DonationCardContent[];
}

const Root = styled(Stack)`
  container: wizard / inline-size;
`;

const Cards = styled.div`
  ${column(space[3], space[6])}
  align-items: start;

  > :only-child {
    width: 100%;
    max-width: 58rem;
    margin-inline: auto;
  }
  ${SIDE_BY_SIDE} {
    &[data-choosing] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
`;

/**
 * The ways to give, on one two-step form. The donor chooses a card and fills in its form, and what is typed stays when they choose another. On the second step the chosen card stands alone.
 *
 * **Use something else** for one way to give (`DonationCard`), or to invite from another page: a link made by `donatePath`.
 *
 * **Keyboard and screen readers:** the cards are native radio buttons. The chosen one's form is a region that takes focus when its step changes. Enter goes on. A disabled button is described by what is missing, which is also read as it changes; a refused attempt moves focus to a summary of errors.
 */
export function DonationWizard({ cards, ...flow }: DonationWizardProps): ReactElement {
  const { t } = useTranslation('donate');
  const findById = useFindById();
  const cardId = useId();
  const wizard = useWizard(
    cards.map(({ id }) => id),
    flow,
  );
  const { card, step } = wizard.draft;
  const chosen = cards.find(({ id }) => id === card);
  const isChoosing = step === 1 && cards.length > 1;

  // A change of step, or a prefill that arrives after the page and names a card, brings the form into view.
  const place = useRef<HTMLDivElement>(null);
  const seen = useRef({ step, prefill: flow.prefill });
  useEffect(() => {
    const { prefill } = flow;
    if ((seen.current.prefill !== prefill && prefill?.card) || seen.current.step !== step) {
      place.current?.scrollIntoView({ block: 'start' });
      findById(cardId)?.focus({ preventScroll: true });
    }
    seen.current = { step, prefill };
  });

  return (
    <Root $gap={5}>
      {flow.notice === 'unrecovered' && <Notice variant="error">{t('unrecovered')}</Notice>}
      <Cards ref={place} data-choosing={isChoosing || undefined}>
        {isChoosing && <GiftChoice wizard={wizard} cards={cards} />}
        {chosen && (
          <CardFrame
            id={cardId}
            content={chosen}
            prices={wizard.pricesOf(wizard.draft)}
            state={step === 2 ? 'paying' : isChoosing ? 'chosen' : 'alone'}
          >
            {step === 2 ? <PaymentStep wizard={wizard} /> : <GiftStep key={card} wizard={wizard} />}
          </CardFrame>
        )}
      </Cards>
    </Root>
  );
}
