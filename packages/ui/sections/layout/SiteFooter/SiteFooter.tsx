import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import type { LabelledLink, Organization } from '@arbolitos/domain/content/organization.ts';
import type { PageAddress } from '@arbolitos/domain/routes.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Logo } from '../../../primitives/Logo/Logo.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { SocialLinks } from '../../../primitives/SocialLinks/SocialLinks.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { bareList, eyebrow, spreadRow, underlineOnHover, wrappingRow } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, space } from '../../../tokens/tokens.ts';
import { LanguageToggle } from '../LanguageToggle/LanguageToggle.tsx';

export interface SiteFooterProps {
  /** Name, contact, bank details and links. */
  organization: Organization;
  /** The page being shown, for the language toggle. */
  page: PageAddress;
}

const BANK_ROWS = ['holder', 'bank', 'account', 'clabe'] as const;
const LEGAL_ROUTES = ['transparency', 'privacy', 'cookies', 'invoicing'] as const;

const Root = styled.footer`
  ${surface('night')}
  position: relative;
  padding-block: ${space[7]} ${space[5]};
  font-size: ${fontSize.sm};

  h2 {
    ${eyebrow}
    margin-bottom: ${space[3]};
  }
  @media print {
    display: none;
  }
`;

const Top = styled.div`
  ${wrappingRow(space[6])}
  justify-content: space-between;
  margin-bottom: ${space[6]};

  p {
    max-width: 26rem;
    margin-top: ${space[2]};
    color: ${tone.muted};
  }
`;

const Columns = styled.div`
  display: grid;
  gap: ${space[6]};
  padding-block: ${space[6]};
  border-block: 1px solid ${tone.line};

  ${media.sm} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  ${media.lg} {
    grid-template-columns: 1.3fr 1.1fr 1.1fr 0.8fr;
  }
  ul {
    ${bareList}
  }
  li,
  dl > div {
    padding-block: ${space[1]};
  }
  a {
    color: ${tone.text};
    ${underlineOnHover}
  }
  dt,
  dd {
    display: inline;
  }
  dt {
    color: ${tone.muted};
  }
`;

const Bottom = styled.div`
  ${spreadRow(space[4])}
  padding-top: ${space[4]};
  color: ${tone.muted};

  a {
    flex: none;
  }
`;

function LinkColumn({ title, links }: { title: string; links: LabelledLink[] }): ReactElement {
  return (
    <nav aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {links.map(({ label, href }) => (
          <li key={label}>
            <Link href={href}>{label}</Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/**
 * The foot of every page: networks, bank details, contact, useful and legal links, and the language toggle.
 *
 * **Use something else** for a whole page: `PageLayout`, which includes it.
 *
 * **Keyboard and screen readers:** the content-info landmark, with a heading over each group.
 */
export function SiteFooter({ organization, page }: SiteFooterProps): ReactElement {
  const { t } = useTranslation('common');
  const path = usePath();
  const { name, legalName, tagline, social, bank, contact, links, copyrightYear } = organization;

  return (
    <Root>
      <Ridge />
      <Container>
        <Top>
          <div>
            <Logo name={name} />
            <p>{tagline}</p>
          </div>
          {social.length > 0 && (
            <div>
              <h2>{t('footer.social')}</h2>
              <SocialLinks links={social} />
            </div>
          )}
        </Top>
        <Columns>
          <div>
            <h2>{t('footer.bank.title')}</h2>
            <dl>
              {BANK_ROWS.map((row) => (
                <div key={row}>
                  <dt>{t(`footer.bank.${row}`)}:</dt> <dd>{bank[row]}</dd>
                </div>
              ))}
            </dl>
          </div>
          <div>
            <h2>{t('nav.contact')}</h2>
            <ul>
              <li>
                <Link href={whatsappUrl(contact.whatsapp)}>WhatsApp</Link>
              </li>
              <li>{contact.phone}</li>
              <li>{contact.email}</li>
            </ul>
          </div>
          <LinkColumn
            title={t('footer.links')}
            links={[
              { label: t('nav.impact'), href: path('impact') },
              ...links,
              { label: t('nav.links'), href: path('links') },
            ]}
          />
          <LinkColumn
            title={t('footer.legal')}
            links={LEGAL_ROUTES.map((route) => ({ label: t(`nav.${route}`), href: path(route) }))}
          />
        </Columns>
        <Bottom>
          <p>{t('footer.copyright', { year: copyrightYear, name: legalName.replace(/\.$/, '') })}</p>
          <LanguageToggle page={page} />
        </Bottom>
      </Container>
    </Root>
  );
}
