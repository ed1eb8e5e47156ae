import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Card } from '../../../primitives/Card/Card.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { clampLines, eyebrow, smallPrint, stretchedLink } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { radius, shadow, space } from '../../../tokens/tokens.ts';
import { ForestProgress } from '../ForestProgress/ForestProgress.tsx';
import { ForestStanding } from '../ForestStanding/ForestStanding.tsx';

export interface ForestCardProps {
  /** Its picture, words and figures. */
  forest: ForestSummary;
}

const Cover = styled.div`
  --focus: 50% 70%;
  position: relative;

  > svg {
    height: ${space[5]};
  }
`;

const Corner = styled.div`
  position: absolute;
  inset: ${space[3]} ${space[3]} auto;
`;

const CompanyLogo = styled.div`
  ${surface('white')}
  position: absolute;
  right: ${space[4]};
  bottom: 0;
  width: 7rem;
  padding: ${space[2]} ${space[3]};
  border-radius: ${radius.md};
  box-shadow: ${shadow.card};
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: ${space[2]};
  padding: ${space[3]} ${space[5]} ${space[5]};

  a {
    ${stretchedLink}
    color: inherit;
    text-decoration: none;
  }
  > :last-child {
    margin-top: auto;
    padding-top: ${space[3]};
  }
`;

const Kind = styled.p`
  ${eyebrow}
`;

const Story = styled.p`
  ${clampLines(2)}
  ${smallPrint}
  line-height: 1.5;
`;

/**
 * One forest's picture, title and progress, leading to its page.
 *
 * **Use something else** for only its figures: `ForestProgress`.
 *
 * **Keyboard and screen readers:** a level 3 heading that is the card's one link, and a progress bar.
 */
export function ForestCard({ forest }: ForestCardProps): ReactElement {
  const { t } = useTranslation('forests');
  const path = usePath();
  const { slug, kind, language, title, story, picture, logoUrl, trees, goal } = forest;
  return (
    <Card>
      <Cover>
        <Image key={picture.src} picture={picture} ratio="16 / 9" sizes="(min-width: 560px) 400px, 90vw" />
        <Ridge placement="foot" />
        <Corner>
          <ForestStanding forest={forest} />
        </Corner>
        {logoUrl && (
          <CompanyLogo>
            <Image picture={{ src: logoUrl, alt: '' }} ratio="2 / 1" fit="contain" />
          </CompanyLogo>
        )}
      </Cover>
      <Body>
        <Kind>{t(`kinds.${kind}`)}</Kind>
        <h3 lang={language}>
          <Link href={path('forest', slug)}>{title}</Link>
        </h3>
        {story && <Story lang={language}>{story}</Story>}
        <ForestProgress trees={trees} goal={goal} compact />
      </Body>
    </Card>
  );
}
