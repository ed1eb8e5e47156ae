import { facebookShareUrl, mailUrl } from '@arbolitos/domain/contactLinks.ts';
import { faFacebook } from '@fortawesome/free-brands-svg-icons/faFacebook';
import { faLinkedin } from '@fortawesome/free-brands-svg-icons/faLinkedin';
import { Link2, Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useCopy } from '../../../hooks/useCopy.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { BrandIcon } from '../../../primitives/BrandIcon/BrandIcon.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { wrappingRow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';

export interface ShareButtonsProps {
  /** The title of what is shared. */
  title: string;
  /** Its full address. */
  url: string;
}

const Root = styled.div`
  ${wrappingRow(space[2])}
  font-size: ${fontSize.sm};

  > p {
    width: 100%;
    color: ${tone.heading};
    font-weight: 800;
  }
  && > :is(a, button) {
    padding-inline: ${space[4]};
    border-width: 1px;
  }
  @media print {
    display: none;
  }
`;

/**
 * Shares an article on Facebook or LinkedIn, by e-mail, or by copying its link. No network's script is loaded.
 *
 * **Use something else** to link to the organisation's own accounts: `SocialLinks`.
 *
 * **Keyboard and screen readers:** a named group of three links and a button, whose result is a toast.
 */
export function ShareButtons({ title, url }: ShareButtonsProps): ReactElement {
  const { t } = useTranslation('article');
  const copy = useCopy(url, { copied: t('share.copied'), failed: t('share.notCopied') });
  const [address, name] = [url, title].map(encodeURIComponent);
  const targets = [
    { label: 'Facebook', icon: <BrandIcon mark={faFacebook} />, href: facebookShareUrl(url) },
    {
      label: 'LinkedIn',
      icon: <BrandIcon mark={faLinkedin} />,
      href: `https://www.linkedin.com/shareArticle?mini=true&url=${address}&title=${name}`,
    },
    {
      label: 'Email',
      icon: <Mail aria-hidden />,
      href: mailUrl('', { subject: title, body: `${t('share.mailBody', { title })}\r\n\r\n${url}` }),
    },
  ];

  return (
    <Root role="group" aria-label={t('share.title')}>
      <p>{t('share.title')}</p>
      {targets.map(({ label, icon, href }) => (
        <ButtonLink key={label} variant="outline" href={href}>
          {icon}
          {label}
        </ButtonLink>
      ))}
      <Button variant="outline" onClick={copy}>
        <Link2 />
        {t('share.copy')}
      </Button>
    </Root>
  );
}
