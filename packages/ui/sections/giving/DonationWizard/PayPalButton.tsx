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
  /** Whether PayPal's window has closed with no payment. */
  onUnpaid: (isUnpaid: boolean) => void;
  /** The button could not be drawn, or cannot open PayPal's window. */
  onBroken: () => void;
}

const BUTTON_HEIGHT_PX = 48;
/** A script that a policy or an in-app browser has stopped may never say so. */
const PATIENCE_MS = 8_000;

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
    let wasRefused = false;
    const giveUp = (error: unknown): void => {
      if (!isMounted) return;
      console.error(error);
      latest.current.onBroken();
    };
    const patience = setTimeout(
      () => giveUp(new Error('PayPal’s button was not drawn in time.')),
      PATIENCE_MS,
    );
    const openReceipt = (): unknown =>
      started && latest.current.wizard.flow.onContinue({ ...started, checkout: null });

    async function createOrder(): Promise<string> {
      latest.current.onUnpaid(false);
      started = await latest.current.wizard.start();
      wasRefused = !started?.checkout;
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
        onCancel: () => latest.current.onUnpaid(true),
        // Our own refusal arrives here too, and the form explains that one.
        onError: (error) => wasRefused || giveUp(error),
      });
      if (buttons.isEligible?.() === false) return latest.current.onBroken();
      close = () => buttons.close();
      await buttons.render(container.current);
    }

    void draw()
      .catch(giveUp)
      .finally(() => {
        clearTimeout(patience);
        setIsLoading(false);
      });
    return () => {
      isMounted = false;
      clearTimeout(patience);
      latest.current.onUnpaid(false);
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
