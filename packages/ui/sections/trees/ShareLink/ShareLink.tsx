import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import { Link2, MessageCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useCopy } from '../../../hooks/useCopy.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { space } from '../../../tokens/tokens.ts';

export interface ShareLinkProps {
  /** The whole address to hand over. It must be a public page. */
  url: string;
  /** What the page shows, which sets the words of the message. */
  subject: 'tree' | 'gift';
  /** A better way to send it, in place of WhatsApp. */
  children?: ReactNode;
}

const Buttons = styled(Stack)`
  > * {
    flex-grow: 1;
    padding-inline: ${space[4]};
  }
`;

/**
 * Hands the page of a tree or a gift to someone, by WhatsApp or the clipboard.
 *
 * **Use something else** for an article: `ShareButtons`.
 *
 * **Keyboard and screen readers:** a link that opens a new tab, and a button whose result is a toast.
 */
export function ShareLink({ url, subject, children }: ShareLinkProps): ReactElement {
  const { t } = useTranslation('trees');
  const copy = useCopy(url, { copied: t('share.copied'), failed: t('share.copyFailed') });

  return (
    <Buttons $row $gap={2}>
      {children || (
        <ButtonLink href={whatsappUrl('', `${t(`share.${subject}`)} ${url}`)}>
          <MessageCircle />
          {t('share.whatsapp')}
        </ButtonLink>
      )}
      <Button variant="outline" onClick={copy}>
        <Link2 />
        {t('share.copy')}
      </Button>
    </Buttons>
  );
}
