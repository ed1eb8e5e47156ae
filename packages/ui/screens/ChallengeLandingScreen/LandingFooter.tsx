import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import type { ChallengeLandingPage } from '@arbolitos/domain/content/challenge.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Container } from '../../primitives/Container/Container.tsx';
import { Link } from '../../primitives/Link/Link.tsx';
import { Logo } from '../../primitives/Logo/Logo.tsx';
import { usePath } from '../../provider/UiContext.ts';
import type { ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { bareList, smallPrint, spreadRow, wrappingRow } from '../../tokens/mixins.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { space } from '../../tokens/tokens.ts';

const Root = styled.footer`
  ${surface('night')}
  padding-block: ${space[7]};
`;

const Rows = styled(Container)`
  ${spreadRow(space[5], space[7])}
  flex-wrap: wrap;

  ul {
    ${bareList}
    ${wrappingRow(space[3], space[6])}
    font-weight: 700;
  }
  p {
    width: 100%;
    padding-top: ${space[5]};
    border-top: 1px solid ${tone.line};
    ${smallPrint}
  }
  :is(li, p) a {
    color: inherit;
  }
`;

export function LandingFooter({
  organization,
  landing,
}: ScreenProps & { landing: ChallengeLandingPage }): ReactElement {
  const { t } = useTranslation('experiences');
  const { t: common } = useTranslation('common');
  const path = usePath();
  const { name, contact, copyrightYear } = organization;
  return (
    <Root>
      <Rows>
        <Logo name={name} />
        <ul>
          <li>
            <Link href={path('contact')}>{t('landing.contactForm')}</Link>
          </li>
          <li>
            <Link href={whatsappUrl(contact.whatsapp, landing.whatsappMessage)}>{t('landing.whatsapp')}</Link>
          </li>
          {landing.brochure && (
            <li>
              <Link href={landing.brochure} download>
                {t('landing.brochure')}
              </Link>
            </li>
          )}
        </ul>
        <p>
          {common('footer.copyright', { year: copyrightYear, name })}{' '}
          <Link href={path('privacy')}>{common('nav.privacy')}</Link>
        </p>
      </Rows>
    </Root>
  );
}
