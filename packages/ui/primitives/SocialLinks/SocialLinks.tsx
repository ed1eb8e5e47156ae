import type { Organization, SocialNetwork } from '@arbolitos/domain/content/organization.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { bareList, wrappingRow } from '../../tokens/mixins.ts';
import { size, space } from '../../tokens/tokens.ts';
import { ButtonLink } from '../ButtonLink/ButtonLink.tsx';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';
import { FaFacebook, FaInstagram, FaLinkedin, FaYoutube } from 'react-icons/fa6';

export interface SocialLinksProps {
  /** The networks that have a target. */
  links: Organization['social'];
}

const NETWORKS: Record<SocialNetwork, { name: string; Icon: typeof FaFacebook }> = {
  facebook: { name: 'Facebook', Icon: FaFacebook },
  instagram: { name: 'Instagram', Icon: FaInstagram },
  youtube: { name: 'YouTube', Icon: FaYoutube },
  linkedin: { name: 'LinkedIn', Icon: FaLinkedin },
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
        const { name, Icon } = NETWORKS[network];
        return (
          <li key={network}>
            <ButtonLink variant="outline" href={href}>
              <Icon aria-hidden />
              <VisuallyHidden>{name}</VisuallyHidden>
            </ButtonLink>
          </li>
        );
      })}
    </List>
  );
}
