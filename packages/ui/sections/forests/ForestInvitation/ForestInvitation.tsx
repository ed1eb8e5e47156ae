import { Gift, Trees } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Card } from '../../../primitives/Card/Card.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { column, stretchedLink } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, space } from '../../../tokens/tokens.ts';

const WAYS = [
  { name: 'own', route: 'newForest', Icon: Trees, surface: 'forest' },
  { name: 'present', route: 'present', Icon: Gift, surface: 'lemon' },
] as const;

const Ways = styled.div`
  ${column(space[5])}

  ${media.md} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Way = styled(Card)`
  align-items: start;
  padding: clamp(${space[5]}, 4vw, ${space[7]});

  > svg {
    margin-bottom: ${space[3]};
    color: ${tone.accent};
  }
  a {
    ${stretchedLink}
    color: ${tone.heading};
    font: 600 ${fontSize.xxl} / 1.15 ${font.display};
  }
`;

/**
 * Invites the visitor to open a forest of their own, or to give trees as a present.
 *
 * **Use something else** to invite an ordinary gift: `ClosingBanner`.
 *
 * **Keyboard and screen readers:** a region with two cards, each of which is one link.
 */
export function ForestInvitation(): ReactElement {
  const { t } = useTranslation('forestPage');
  const path = usePath();
  return (
    <Section heading={{ title: t('invitation.title') }}>
      <Ways>
        {WAYS.map(({ name, route, Icon, surface }) => (
          <Way key={name} $surface={surface}>
            <Icon size={44} strokeWidth={1.5} />
            <ArrowLink href={path(route)}>{t(`invitation.${name}`)}</ArrowLink>
            <p>{t(`invitation.${name}Text`)}</p>
          </Way>
        ))}
      </Ways>
    </Section>
  );
}
