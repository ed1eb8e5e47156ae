import type { Organization, SocialNetwork } from '@arbolitos/domain/content/organization.ts';
import { faFacebook } from '@fortawesome/free-brands-svg-icons/faFacebook';
import { faInstagram } from '@fortawesome/free-brands-svg-icons/faInstagram';
import { faLinkedin } from '@fortawesome/free-brands-svg-icons/faLinkedin';
import { faYoutube } from '@fortawesome/free-brands-svg-icons/faYoutube';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { bareList, wrappingRow } from '../../tokens/mixins.ts';
import { size, space } from '../../tokens/tokens.ts';
import { BrandIcon, type BrandIconProps } from '../BrandIcon/BrandIcon.tsx';
import { ButtonLink } from '../ButtonLink/ButtonLink.tsx';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';

export interface SocialLinksProps {
  /** The networks that have a target. */
  links: Organization['social'];
}

const NETWORKS: Record<SocialNetwork, { name: string; mark: BrandIconProps['mark'] }> = {
  facebook: { name: 'Facebook', mark: faFacebook },
  instagram: { name: 'Instagram', mark: faInstagram },
  youtube: { name: 'YouTube', mark: faYoutube },
  linkedin: { name: 'LinkedIn', mark: faLinkedin },
};

const List = styled.ul`
  ${bareList}
  ${wrappingRow(space[2])}

  && a {
    width: ${size.control};
    padding: 0;
    border-width: 1px;
  }
`;

/**
 * The organisation's social networks as a row of round icons.
 *
 * **Use something else** to share a page: `ShareButtons`.
 *
 * **Keyboard and screen readers:** a list of links, each named by its network.
 */
export function SocialLinks({ links }: SocialLinksProps): ReactElement {
  return (
    <List>
      {links.map(({ network, href }) => {
        const { name, mark } = NETWORKS[network];
        return (
          <li key={network}>
            <ButtonLink variant="outline" href={href}>
              <BrandIcon mark={mark} />
              <VisuallyHidden>{name}</VisuallyHidden>
            </ButtonLink>
          </li>
        );
      })}
    </List>
  );
}
