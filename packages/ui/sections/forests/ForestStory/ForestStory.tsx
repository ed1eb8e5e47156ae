import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { CalendarDays, HandHeart, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useProjectLink } from '../../../hooks/useProjectLink.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { column, eyebrow } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, radius, size, space } from '../../../tokens/tokens.ts';

export interface ForestStoryProps {
  /** Its story, which is plain text, with its project and its last day. */
  forest: Pick<ForestSummary, 'story' | 'language' | 'projectSlug' | 'endsOn'>;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** Who receives the gifts. */
  organizationName: string;
}

/** Up to this many characters, a story is set large, like a dedication. */
const SHORT_STORY = 180;

const Band = styled(Section)`
  padding-top: clamp(${space[6]}, 5vw, ${space[8]});
`;

const Columns = styled.div`
  ${column(space[6])}

  ${media.md} {
    grid-template-columns: minmax(0, 1fr) min(46%, 29rem);
    align-items: start;
    gap: ${space[7]};
  }
  > :only-child {
    grid-column: 1 / -1;
  }
`;

const Words = styled.div<{ $isShort: boolean }>`
  ${column(space[4])}
  max-width: ${size.text};

  h2 {
    ${eyebrow}
  }
  p {
    font-size: ${fontSize.lg};
    white-space: pre-line;
    ${({ $isShort }) => $isShort && `color:${tone.heading};font:600 ${fontSize.xl}/1.4 ${font.display};`}
  }
`;

const Facts = styled.dl`
  ${surface('sand')}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  gap: ${space[4]};
  padding: ${space[5]};
  border-radius: ${radius.lg};
  font-size: ${fontSize.sm};
  line-height: 1.45;

  > div {
    position: relative;
    padding-left: calc(${space[5]} + ${space[3]});
  }
  dt {
    color: ${tone.heading};
    font-weight: 800;
  }
  svg {
    position: absolute;
    left: 0;
    color: ${tone.accent};
  }
`;

/**
 * A forest's story beside its plain facts: where it grows, who gets the money, and its last day. The story stays text, with its line breaks, whatever is typed in it.
 *
 * **Use something else** for text with headings or links: `Prose`.
 *
 * **Keyboard and screen readers:** a level 2 heading, paragraphs in the story's own language, and a description list.
 */
export function ForestStory({ forest, projects, organizationName }: ForestStoryProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const language = useLanguage();
  const { story, projectSlug, endsOn } = forest;
  const project = useProjectLink(projects, projectSlug);
  const paragraphs = story.split(/\n\s*\n/).filter((text) => text.trim());
  const facts = [
    { name: t('story.where'), Icon: MapPin, value: projectSlug ? project : t('story.anywhere') },
    { name: t('story.money'), Icon: HandHeart, value: t('story.moneyText', { name: organizationName }) },
    { name: t('story.endsOn'), Icon: CalendarDays, value: endsOn && formatLongDate(endsOn, language) },
  ].filter(({ value }) => value);

  return (
    <Band>
      <Columns>
        {paragraphs.length > 0 && (
          <Words $isShort={story.length <= SHORT_STORY}>
            <h2>{t('story.title')}</h2>
            {paragraphs.map((text, position) => (
              <p key={position} lang={forest.language}>
                {text.trim()}
              </p>
            ))}
          </Words>
        )}
        <Facts>
          {facts.map(({ name, Icon, value }) => (
            <div key={name}>
              <dt>
                <Icon size={22} />
                {name}
              </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </Facts>
      </Columns>
    </Band>
  );
}
