import type { Prefill } from '@arbolitos/domain/donations/prefill.ts';
import {
  EMPTY_PRESENT,
  presentOrderOf,
  presentProblems,
  type PresentDraft,
} from '@arbolitos/domain/presents/draft.ts';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { column } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, shadow, space } from '../../../tokens/tokens.ts';
import { PaymentStep, useWizard, type DonationFlow } from '../DonationWizard/DonationWizard.tsx';
import { PresentCard } from './PresentCard.tsx';
import { PresentStep } from './PresentStep.tsx';

export interface PresentFormProps extends Omit<DonationFlow, 'projects' | 'forest' | 'prefill'> {
  /** Values laid over the form, at first and each time another object is given. `onDraftChange` reports the same fields. */
  prefill?: Prefill & Partial<PresentDraft>;
}

const Columns = styled.div`
  ${column(space[5], space[7])}
  align-items: start;
  width: 100%;
  max-width: 36rem;
  margin-inline: auto;

  ${media.lg} {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    max-width: 62rem;
  }
`;

const Sheet = styled.section`
  ${surface('white')}
  border-radius: ${radius.lg};
  outline: none;
  box-shadow:
    ${shadow.card},
    0 0 0 1px ${color.line};

  h2 {
    padding: ${space[5]} ${space[5]} 0;
    font-size: ${fontSize.xl};
  }
  ${media.md} {
    padding: ${space[2]};
  }
`;

function withoutCodes(methods: DonationFlow['methods']): DonationFlow['methods'] {
  if (methods.status !== 'ready') return methods;
  const { data } = methods;
  return { ...methods, data: { ...data, methods: data.methods.filter((method) => method !== 'gift') } };
}

/**
 * Buys a gift code for someone, to be mailed with a few words on a chosen day. A card shows the present as it is typed, and the second step is the wizard's.
 *
 * **Use something else** to plant trees now in someone's name: `DonationWizard`, with its dedication.
 *
 * **Keyboard and screen readers:** the form is a region that takes focus when its step changes, and a refused step moves focus to a summary of errors. The card is a figure, which is not read out as it changes.
 */
export function PresentForm({ onDonate, ...flow }: PresentFormProps): ReactElement {
  const { t } = useTranslation('present');
  const { t: donate } = useTranslation('donate');
  const titleId = useId();
  const methods = withoutCodes(flow.methods);
  const wizard = useWizard(['tree'], {
    ...flow,
    methods,
    onDonate: (order) => onDonate({ ...order, present: presentOrderOf(present) }),
  });
  const { draft, dispatch } = wizard;
  const present: PresentDraft = { ...EMPTY_PRESENT, ...draft };
  const isPaying = draft.step === 2 && Object.keys(presentProblems(present, new Date())).length === 0;
  const effect = t('effect', { count: draft.treeCount });

  // A draft on the second step whose day has passed stays on the first until the buyer goes on again.
  useEffect(() => {
    if (draft.step === 2 && !isPaying) dispatch({ type: 'open', card: 'tree', step: 1 });
  }, [draft.step, isPaying, dispatch]);

  const sheet = useRef<HTMLElement>(null);
  const wasPaying = useRef(isPaying);
  useEffect(() => {
    if (wasPaying.current === isPaying) return;
    wasPaying.current = isPaying;
    sheet.current?.scrollIntoView({ block: 'start' });
    sheet.current?.focus({ preventScroll: true });
  }, [isPaying]);

  return (
    <Stack $gap={5}>
      {flow.notice === 'unrecovered' && <Notice variant="error">{donate('unrecovered')}</Notice>}
      {methods.status === 'ready' && methods.data.methods.length === 0 && (
        <Notice variant="error">{t('noMethods')}</Notice>
      )}
      <Columns>
        <PresentCard
          draft={present}
          treeCount={draft.treeCount}
          senderName={`${draft.firstName} ${draft.lastName}`}
        />
        <Sheet ref={sheet} tabIndex={-1} aria-labelledby={titleId}>
          <h2 id={titleId}>{t('title')}</h2>
          {isPaying ? (
            <PaymentStep wizard={wizard} effect={effect} isPlain />
          ) : (
            <PresentStep wizard={wizard} present={present} effect={effect} />
          )}
        </Sheet>
      </Columns>
    </Stack>
  );
}
