import { likelyEmail } from '@arbolitos/domain/fields/likelyEmail.ts';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';

export interface EmailOfferProps {
  /** What has been typed. */
  email: string;
  /** Puts the likelier address in its place. */
  onTake: (email: string) => void;
}

const Offer = styled(Notice)`
  overflow-wrap: anywhere;

  p {
    outline: none;
  }
`;

/**
 * Offers the address that was probably meant, when an e-mail's domain looks mistyped. Otherwise it shows nothing.
 *
 * **Use something else** for an address that cannot be right: the field's own error.
 *
 * **Keyboard and screen readers:** a status with a button. Taking the offer moves focus to the words that confirm it.
 */
export function EmailOffer({ email, onTake }: EmailOfferProps): ReactElement | null {
  const { t } = useTranslation('donate');
  const [taken, setTaken] = useState<string>();
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (taken) words.current?.focus();
  }, [taken]);

  const likely = likelyEmail(email);
  if (!likely && taken !== email) return null;
  const take = (): void => {
    if (!likely) return;
    onTake(likely);
    setTaken(likely);
  };
  return (
    <Offer
      actions={
        likely && (
          <Button variant="outline" onClick={take}>
            {t('emailOffer.take', { likely })}
          </Button>
        )
      }
    >
      <p ref={words} tabIndex={-1}>
        {t(likely ? 'emailOffer.question' : 'emailOffer.taken', { email: email.trim(), likely })}
      </p>
    </Offer>
  );
}
