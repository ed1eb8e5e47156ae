import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { StartedDonation } from '@arbolitos/domain/donations/api.ts';
import { LOCALES } from '@arbolitos/domain/language.ts';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Spinner } from '../../../primitives/Spinner/Spinner.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { size } from '../../../tokens/tokens.ts';
import { loadPayPalScript } from './paypalSdk.ts';
import type { Wizard } from './useWizard.ts';

interface PayPalButtonProps {
  wizard: Wizard;
  sdkUrl: string;
  /** Whether the form is in order. */
  accept: () => boolean;
  /** `unpaid`: the window closed with no payment. `broken`: the button could not be drawn. */
  onTrouble: (trouble: 'unpaid' | 'broken' | undefined) => void;
}

const BUTTON_HEIGHT_PX = 48;

const Place = styled.div`
  position: relative;
  /* PayPal's frame would otherwise rise over the sticky header. */
  isolation: isolate;
  min-height: ${size.control};

  > [role='status'] {
    position: absolute;
    inset: 0;
    margin: auto;
  }
`;

/** PayPal's own button. Its order is made by our server, so that the payment names its donation. */
export function PayPalButton(props: PayPalButtonProps): ReactElement {
  const url = `${props.sdkUrl}&locale=${LOCALES[useLanguage()].replace('-', '_')}`;
  const container = useRef<HTMLDivElement>(null);
  const [isLoading, setIsLoading] = useState(true);
  // The button is drawn once, and must see the form as it is when pressed.
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    let isMounted = true;
    let close: (() => Promise<void>) | undefined;
    let started: StartedDonation | undefined;
    const openReceipt = (): unknown =>
      started && latest.current.wizard.flow.onContinue({ ...started, checkout: null });

    async function createOrder(): Promise<string> {
      const { order, payment, flow } = latest.current.wizard;
      latest.current.onTrouble(undefined);
      started = order ? await payment.run(() => dataOf(flow.onDonate(order))) : undefined;
      if (started?.checkout) return started.checkout.id;
      // A donation with no checkout is one that is already paid. Throwing closes PayPal's window.
      openReceipt();
      throw new Error('There is no order to approve.');
    }

    async function draw(): Promise<void> {
      const { loadPayPal = loadPayPalScript } = latest.current.wizard.flow;
      const sdk = await loadPayPal(url);
      if (!isMounted || !container.current) return;
      const buttons = sdk.Buttons({
        fundingSource: 'paypal',
        style: { shape: 'pill', height: BUTTON_HEIGHT_PX },
        onClick: (_, actions) => (latest.current.accept() ? actions.resolve() : actions.reject()),
        createOrder,
        onApprove: openReceipt,
        onCancel: () => latest.current.onTrouble('unpaid'),
        onError: () => latest.current.onTrouble('unpaid'),
      });
      close = () => buttons.close();
      await buttons.render(container.current);
    }

    void draw()
      .catch((error: unknown) => {
        if (!isMounted) return;
        console.error(error);
        latest.current.onTrouble('broken');
      })
      .finally(() => setIsLoading(false));
    return () => {
      isMounted = false;
      latest.current.onTrouble(undefined);
      // It rejects when the button has already gone with its container.
      close?.().catch(() => undefined);
    };
  }, [url]);

  return (
    <Place>
      {isLoading && <Spinner />}
      <div ref={container} />
    </Place>
  );
}
