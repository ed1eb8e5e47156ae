import { mailUrl, phoneUrl, whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import type { Organization } from '@arbolitos/domain/content/organization.ts';
import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { SocialLinks } from '../../../primitives/SocialLinks/SocialLinks.tsx';
import { column, gridList, leafShape, row } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';

export interface ContactDetailsProps extends Pick<Organization, 'contact' | 'social'> {
  /** A picture over the details. */
  picture?: Picture;
}

const Card = styled.div`
  ${surface('sage')}
  ${leafShape}
  overflow: hidden;
`;

const Body = styled.div`
  ${column(space[5])}
  padding: ${space[6]} min(${space[6]}, ${space.gutter});

  h2 {
    font-size: ${fontSize.xl};
  }
`;

const Channels = styled.ul`
  ${gridList(space[4])}

  li {
    ${row(space[3])}
    color: ${tone.accent};
  }
  a {
    color: ${tone.heading};
    font-weight: 700;
    overflow-wrap: anywhere;
  }
`;

/**
 * The ways to reach the organisation without the form: e-mail, phone, WhatsApp and its networks.
 *
 * **Use something else** at the foot of a page: `SiteFooter` lists them too.
 *
 * **Keyboard and screen readers:** a heading and two lists of links.
 */
export function ContactDetails({ contact, social, picture }: ContactDetailsProps): ReactElement {
  const { t } = useTranslation('contact');
  const channels = [
    { Icon: Mail, text: contact.email, href: mailUrl(contact.email) },
    { Icon: Phone, text: contact.phone, href: phoneUrl(contact.phone) },
    { Icon: MessageCircle, text: t('whatsapp'), href: whatsappUrl(contact.whatsapp) },
  ];
  return (
    <Card>
      {picture && <Image picture={picture} ratio="3 / 2" sizes="(min-width: 768px) 440px, 90vw" />}
      <Body>
        <h2>{t('details')}</h2>
        <Channels>
          {channels.map(({ Icon, text, href }) => (
            <li key={href}>
              <Icon />
              <Link href={href}>{text}</Link>
            </li>
          ))}
        </Channels>
        {social.length > 0 && <SocialLinks links={social} />}
      </Body>
    </Card>
  );
}
