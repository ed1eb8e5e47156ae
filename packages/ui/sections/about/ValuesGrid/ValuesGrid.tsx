import type { Value } from '@arbolitos/domain/content/about.ts';
import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, wrappingRow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, space } from '../../../tokens/tokens.ts';

export interface ValuesGridProps extends Heading {
  /** An icon that starts with "/" is the path of an image; any other is shown as an emoji. */
  items: Value[];
}

const List = styled.ul`
  ${bareList}
  ${wrappingRow(space[6])}
  justify-content: center;

  ${media.md} {
    gap: ${space[7]} 5%;
  }
`;

const Item = styled.li`
  display: grid;
  grid-template-columns: 5.5rem minmax(0, 1fr);
  align-content: start;
  align-items: center;
  gap: ${space[4]};
  width: 100%;

  p {
    margin-top: ${space[2]};
    color: ${tone.muted};
  }
  ${media.md} {
    grid-template-columns: minmax(0, 1fr);
    width: min(17rem, 28%);
    text-align: center;
  }
`;

const Icon = styled.div`
  position: relative;
  display: grid;
  place-items: center;
  justify-self: center;
  width: min(100%, 9rem);
  aspect-ratio: 1;
  border-radius: ${radius.pill};
  background: ${color.sage};
  font-size: ${fontSize.hero};
  line-height: 1;
`;

/**
 * What the organisation believes in: each value with an icon, a name and a sentence.
 *
 * **Use something else** for things in an order: `Timeline`.
 *
 * **Keyboard and screen readers:** a list with a heading for each value. Icons are not read.
 */
export function ValuesGrid({ title, intro, items }: ValuesGridProps): ReactElement {
  return (
    <Section heading={{ title, intro, centered: true }}>
      <List>
        {items.map(({ icon, ...value }) => (
          <Item key={value.title}>
            <Icon aria-hidden>
              {icon.startsWith('/') ? <Image picture={{ src: icon, alt: '' }} fill fit="contain" /> : icon}
            </Icon>
            <div>
              <h3>{value.title}</h3>
              <p>{value.description}</p>
            </div>
          </Item>
        ))}
      </List>
    </Section>
  );
}
