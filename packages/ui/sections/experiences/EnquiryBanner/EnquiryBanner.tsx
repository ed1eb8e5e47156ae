import { mailUrl, whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import type { Enquiry } from '@arbolitos/domain/content/experience.ts';
import type { Organization } from '@arbolitos/domain/content/organization.ts';
import { Mail, MessageCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Treeline } from '../../../primitives/PageHeader/Treeline.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { column, leafShape } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, size, space } from '../../../tokens/tokens.ts';

export interface EnquiryBannerProps {
  /** The invitation, and the message and subject that the buttons open with. */
  enquiry: Enquiry;
  /** Where the buttons lead. */
  contact: Pick<Organization['contact'], 'email' | 'whatsapp'>;
  /** The page's main action, ahead of the buttons. Without it, WhatsApp is the main one. */
  action?: ReactNode;
  /** Something to know before acting. */
  notice?: ReactNode;
  /** A last line under the banner. */
  closing?: string;
}

const Card = styled.div`
  ${surface('forest')}
  ${leafShape}
  position: relative;
  padding: ${space[7]} clamp(${space[5]}, 6vw, ${space[9]}) ${space[9]};
  overflow: clip;

  ${media.md} {
    padding-block: ${space[8]};
  }
`;

const Content = styled.div`
  position: relative;
  ${column(space[6])}

  > :not(:last-child) {
    max-width: ${size.text};
  }
`;

const Buttons = styled.div`
  display: flex;
  flex-direction: column;
  gap: ${space[3]};

  a {
    padding-inline: ${space[3]};
  }
  ${media.sm} {
    flex-flow: row wrap;

    a {
      padding-inline: ${space[5]};
    }
  }
`;

const Closing = styled.p`
  margin-top: calc(${space.section} * 0.75);
  color: ${tone.accent};
  font: 600 ${fontSize.title} / 1.15 ${font.display};
  text-align: center;
  text-wrap: balance;
`;

/**
 * Closes an experience's page by inviting the visitor to write, on WhatsApp or by e-mail.
 *
 * **Use something else** for the general ways to reach the organisation: `ContactDetails`.
 *
 * **Keyboard and screen readers:** a level 2 heading and links. WhatsApp opens in a new tab and says so.
 */
export function EnquiryBanner({
  enquiry,
  contact,
  action,
  notice,
  closing,
}: EnquiryBannerProps): ReactElement {
  const { t } = useTranslation('experiences');
  return (
    <Section>
      <Card>
        <Treeline />
        <Content>
          <SectionHeading title={enquiry.title} intro={enquiry.text} />
          {notice}
          <Buttons>
            {action}
            <ButtonLink
              variant={action ? 'outline' : 'primary'}
              href={whatsappUrl(contact.whatsapp, enquiry.whatsappMessage)}
            >
              <MessageCircle />
              {t('whatsapp')}
            </ButtonLink>
            <ButtonLink variant="outline" href={mailUrl(contact.email, { subject: enquiry.mailSubject })}>
              <Mail />
              {t('mail')}
            </ButtonLink>
          </Buttons>
        </Content>
      </Card>
      {closing && <Closing>{closing}</Closing>}
    </Section>
  );
}
