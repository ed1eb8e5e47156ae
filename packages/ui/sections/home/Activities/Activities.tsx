import type { Activity, Heading } from '@arbolitos/domain/content/home.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Section } from '../../../primitives/Section/Section.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { gridList, stretchedLink } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { media, radius, space } from '../../../tokens/tokens.ts';

export interface ActivitiesProps {
  /** The section's title and introduction. */
  heading: Heading;
  /** The areas of work. */
  items: Activity[];
}

const List = styled.ul`
  ${gridList(space[7], space[6])}

  ${media.md} {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
`;

const Item = styled.li`
  position: relative;

  h3 {
    margin-block: ${space[5]} ${space[2]};
  }
  p {
    color: ${tone.muted};
  }
  a {
    ${stretchedLink}
  }
  ${media.md} {
    &:nth-child(3n + 2) {
      margin-top: ${space[7]};
    }
  }
`;

const Window = styled(LeafImage)`
  ${media.md} {
    aspect-ratio: 9 / 10;
    border-radius: 50% 50% ${radius.md} ${radius.md} / 45% 45% ${radius.md} ${radius.md};
  }
`;

/**
 * What the organisation does, as pictured columns that lead to the work areas page.
 *
 * **Use something else** to explain an area in full: that page's own sections.
 *
 * **Keyboard and screen readers:** a list; each link is read with the name of its area.
 */
export function Activities({ heading, items }: ActivitiesProps): ReactElement {
  const { t } = useTranslation('home');
  const path = usePath();
  return (
    <Section heading={{ ...heading, centered: true }}>
      <List>
        {items.map(({ title, text, picture }) => (
          <Item key={title}>
            <Window picture={picture} ratio="3 / 2" sizes="(min-width: 768px) 560px, 90vw" />
            <h3>{title}</h3>
            <p>{text}</p>
            <ArrowLink href={path('workAreas')}>
              {t('learnMore')}
              <VisuallyHidden>: {title}</VisuallyHidden>
            </ArrowLink>
          </Item>
        ))}
      </List>
    </Section>
  );
}
