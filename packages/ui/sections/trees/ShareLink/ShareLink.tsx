import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import { Link2, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useToast } from '../../../primitives/Toast/ToastProvider.tsx';
import { space } from '../../../tokens/tokens.ts';

export interface ShareLinkProps {
  /** The whole address to hand over. It must be a public page. */
  url: string;
  /** What the page shows, which sets the words of the message. */
  subject: 'tree' | 'gift';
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
export function ShareLink({ url, subject }: ShareLinkProps): ReactElement {
  const { t } = useTranslation('trees');
  const showToast = useToast();

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ title: t('share.copied') });
    } catch {
      showToast({ title: t('share.copyFailed'), variant: 'destructive' });
    }
  };

  return (
    <Buttons $row $gap={2}>
      <ButtonLink href={whatsappUrl('', `${t(`share.${subject}`)} ${url}`)}>
        <MessageCircle />
        {t('share.whatsapp')}
      </ButtonLink>
      <Button variant="outline" onClick={copy}>
        <Link2 />
        {t('share.copy')}
      </Button>
    </Buttons>
  );
}
