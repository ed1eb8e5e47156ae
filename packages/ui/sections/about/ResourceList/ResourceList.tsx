import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { Organization } from '@arbolitos/domain/content/organization.ts';
import { ArrowUpRight, FileText, Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { SocialLinks } from '../../../primitives/SocialLinks/SocialLinks.tsx';
import { bareList, smallPrint, stretchedLink, underlineOnHover } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';

export interface ResourceListProps extends Heading, Pick<Organization, 'links' | 'social'> {}

const List = styled.ul`
  ${bareList}
  margin-block: ${space[6]};
  border-top: 1px solid ${tone.line};
`;

const Row = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: ${space[4]};
  padding-block: ${space[4]};
  border-bottom: 1px solid ${tone.line};
  color: ${tone.accent};

  a {
    ${stretchedLink}
    color: ${tone.heading};
    font: 600 ${fontSize.lg} / 1.25 ${font.display};
    ${underlineOnHover}
  }
  p {
    ${smallPrint}
  }
`;

const Follow = styled.h3`
  margin-bottom: ${space[4]};
`;

const hostOf = (href: string): string | undefined => /^https?:\/\/(?:www\.)?([^/?#]+)/i.exec(href)?.[1];

/**
 * The organisation's documents, recommended sites and networks, each saying what it opens.
 *
 * **Use something else** for the site's own pages: `Signpost`.
 *
 * **Keyboard and screen readers:** two lists of links. One that opens a new tab says so.
 */
export function ResourceList({ title, intro, links, social }: ResourceListProps): ReactElement {
  const { t } = useTranslation('links');
  return (
    <div>
      <SectionHeading title={title} intro={intro} />
      <List>
        {links.map(({ label, href }) => {
          const isPdf = /\.pdf(?:[?#]|$)/i.test(href);
          return (
            <Row key={href}>
              {isPdf ? <FileText /> : <Globe />}
              <div>
                <Link href={href}>{label}</Link>
                <p>{isPdf ? t('document') : hostOf(href)}</p>
              </div>
              <ArrowUpRight size={20} />
            </Row>
          );
        })}
      </List>
      {social.length > 0 && (
        <>
          <Follow>{t('follow')}</Follow>
          <SocialLinks links={social} />
        </>
      )}
    </div>
  );
}
