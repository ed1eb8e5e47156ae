import { facebookShareUrl } from '@arbolitos/domain/contactLinks.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { posterOf, sharedBy } from '@arbolitos/domain/forests/sharing.ts';
import { faFacebook } from '@fortawesome/free-brands-svg-icons/faFacebook';
import { faWhatsapp } from '@fortawesome/free-brands-svg-icons/faWhatsapp';
import { Link2, QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useCopyForestLink } from '../../../hooks/useCopyForestLink.ts';
import { useForestLinks } from '../../../hooks/useForestLinks.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { BrandIcon } from '../../../primitives/BrandIcon/BrandIcon.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { wrappingRow } from '../../../tokens/mixins.ts';
import { media, space } from '../../../tokens/tokens.ts';

export interface ForestShareProps {
  /** What is shared. */
  forest: Pick<ForestSummary, 'slug' | 'title'>;
  /** How the shared address begins, such as `https://example.org`. This site by default. */
  origin?: string;
}

const Ways = styled.div`
  ${wrappingRow(space[3])}
  justify-content: center;

  > * {
    flex-grow: 1;
    padding-inline: ${space[4]};

    ${media.md} {
      flex-grow: 0;
      padding-inline: ${space[5]};
    }
  }
`;

/**
 * Hands a forest on by WhatsApp, the clipboard, Facebook or a poster. Each way has its own `utm_source`, so staff see which brings gifts. No network's script is loaded.
 *
 * **Use something else** for a tree or a gift (`ShareLink`), or for an article (`ShareButtons`).
 *
 * **Keyboard and screen readers:** a region with three links, and a button whose result is a toast.
 */
export function ForestShare({ forest, origin }: ForestShareProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const path = usePath();
  const { url, whatsapp } = useForestLinks(forest, origin);
  const copy = useCopyForestLink(url);
  return (
    <Section surface="sky" heading={{ title: t('share.title'), intro: t('share.intro'), centered: true }}>
      <Ways>
        <ButtonLink href={whatsapp}>
          <BrandIcon mark={faWhatsapp} />
          {t('share.whatsapp')}
        </ButtonLink>
        <Button variant="outline" onClick={copy}>
          <Link2 />
          {t('share.copy')}
        </Button>
        <ButtonLink variant="outline" href={facebookShareUrl(sharedBy('facebook', url))}>
          <BrandIcon mark={faFacebook} />
          Facebook
        </ButtonLink>
        <ButtonLink variant="outline" href={posterOf(path('forest', forest.slug))}>
          <QrCode />
          {t('share.poster')}
        </ButtonLink>
      </Ways>
    </Section>
  );
}
