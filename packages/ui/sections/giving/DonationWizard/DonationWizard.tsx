import type { DonationCardContent } from '@arbolitos/domain/content/donate.ts';
import type { Prices } from '@arbolitos/domain/prices.ts';
import { useEffect, useId, useRef, type MouseEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useFindById } from '../../../provider/UiContext.ts';
import { column, equalColumns } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, space } from '../../../tokens/tokens.ts';
import { CardFrame } from './CardFrame.tsx';
import { GiftStep } from './GiftStep.tsx';
import { PaymentStep } from './PaymentStep.tsx';
import { PriceTag } from './PriceTag.tsx';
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

// On a phone the cards stand one under another, and these show all of them at a glance.
const Shortcuts = styled.nav`
  display: grid;
  ${equalColumns}
  gap: ${space[2]};

  a {
    ${surface('white')}
    display: grid;
    align-content: space-between;
    gap: ${space[1]};
    padding: ${space[3]} ${space[2]};
    border: 1px solid ${color.line};
    border-radius: ${radius.md};
    font-size: ${fontSize.xs};
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
  }
  b {
    color: ${tone.accent};
    font-size: ${fontSize.sm};
  }
  ${media.lg} {
    display: none;
  }
`;

const Cards = styled.div`
  ${column(space[6], space[5])}

  > :only-child {
    width: 100%;
    max-width: 58rem;
    margin-inline: auto;
  }
  ${media.lg} {
    ${equalColumns}
  }
`;

function showCard(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'start' });
  card?.focus({ preventScroll: true });
}

/**
 * The ways to give, on one two-step form. The cards share the donor's details; on the second step the chosen one stands alone.
 *
 * **Use something else** for one way to give (`DonationCard`), or to invite from another page: a link made by `donatePath`.
 *
 * **Keyboard and screen readers:** each card is a region that takes focus when its step changes. Enter goes on. A disabled button is described by what is missing, which is also read as it changes; a refused attempt moves focus to a summary of errors.
 */
export function DonationWizard({ cards, ...flow }: DonationWizardProps): ReactElement {
  const { t } = useTranslation('donate');
  const findById = useFindById();
  const idPrefix = useId();
  const wizard = useWizard(
    cards.map(({ id }) => id),
    flow,
  );
  const { card, step } = wizard.draft;
  const shown = step === 2 ? cards.filter(({ id }) => id === card) : cards;

  const pricesOn = (id: DonationCardContent['id']): Prices => wizard.pricesOf({ ...wizard.draft, card: id });

  // A change of step, or a prefill that arrives after the page and names a card, brings that card into view.
  const seen = useRef({ step, prefill: flow.prefill });
  useEffect(() => {
    const { prefill } = flow;
    const named = seen.current.prefill !== prefill && prefill?.card;
    if (named || seen.current.step !== step) showCard(findById(idPrefix + (named || card)));
    seen.current = { step, prefill };
  });

  const jump = (event: MouseEvent, id: DonationCardContent['id']): void => {
    event.preventDefault();
    wizard.dispatch({ type: 'open', card: id, step: 1 });
    showCard(findById(idPrefix + id));
  };

  return (
    <Stack $gap={5}>
      {flow.notice === 'unrecovered' && <Notice variant="error">{t('unrecovered')}</Notice>}
      {shown.length > 1 && (
        <Shortcuts aria-label={t('ways')}>
          {cards.map(({ id, title }) => (
            <a key={id} href={`#${idPrefix}${id}`} onClick={(event) => jump(event, id)}>
              {title} <PriceTag card={id} prices={pricesOn(id)} />
            </a>
          ))}
        </Shortcuts>
      )}
      <Cards>
        {shown.map((content) => (
          <CardFrame
            key={content.id}
            id={idPrefix + content.id}
            content={content}
            prices={pricesOn(content.id)}
            state={step === 2 ? 'paying' : content.id === card && cards.length > 1 ? 'current' : 'idle'}
          >
            {step === 2 ? <PaymentStep wizard={wizard} /> : <GiftStep wizard={wizard} card={content.id} />}
          </CardFrame>
        ))}
      </Cards>
    </Stack>
  );
}
