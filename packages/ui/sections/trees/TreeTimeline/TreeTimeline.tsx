import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import type { LifeEvent } from '@arbolitos/domain/life/records.ts';
import { eventsOf, formatHeight, isInQueue, startsSeedling, statusOf } from '@arbolitos/domain/life/story.ts';
import { Gift, Hourglass, Leaf, Search, Sprout, TreePine, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Section } from '../../../primitives/Section/Section.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { bareList, smallPrint } from '../../../tokens/mixins.ts';
import { tone, type Surface } from '../../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../../tokens/tokens.ts';
import { Moment } from './Moment.tsx';

export interface TreeTimelineProps {
  /** The tree, as anyone with its ID may see it. */
  tree: PublicTree;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
}

const LOOKS: Record<LifeEvent['kind'], { icon: LucideIcon; knot: Surface }> = {
  planted: { icon: Sprout, knot: 'forest' },
  replanted: { icon: Sprout, knot: 'forest' },
  alive: { icon: TreePine, knot: 'forest' },
  not_found: { icon: Search, knot: 'white' },
  dead: { icon: Leaf, knot: 'white' },
};

const Line = styled.ol`
  ${bareList}
  max-width: 48rem;
  margin-inline: auto;
`;

const Detail = styled.p`
  ${smallPrint}

  b {
    margin-right: ${space[1]};
    color: ${tone.accent};
    font: 600 ${fontSize.xxl} / 1.2 ${font.display};
  }
`;

/** Each event with what it grew since the same seedling was last measured. */
function withGains(events: LifeEvent[]): (LifeEvent & { gainCm: number })[] {
  let before: number | null = null;
  return events.map((event) => {
    if (startsSeedling(event)) before = null;
    const gainCm = before && event.heightCm ? event.heightCm - before : 0;
    before = event.heightCm ?? before;
    return { ...event, gainCm };
  });
}

/**
 * A tree's life from its gift on, across replacements: each planting and visit with its date, height and photo.
 *
 * **Use something else** for the organisation's own history: `Timeline`.
 *
 * **Keyboard and screen readers:** an ordered list, oldest first, with a level 3 heading for each step.
 */
export function TreeTimeline({ tree, projects }: TreeTimelineProps): ReactElement {
  const { t } = useTranslation('treeStory');
  const language = useLanguage();

  return (
    <Section
      surface="sand"
      heading={{ title: t('timeline.title'), intro: t('timeline.intro'), centered: true }}
    >
      <Line>
        <Moment
          icon={Gift}
          knot="lemon"
          when={formatLongDate(tree.donatedAt, language)}
          title={t('timeline.gift')}
        />
        {withGains(eventsOf(tree)).map((event, index) => {
          const { kind, on, heightCm, gainCm, photoUrl } = event;
          const day = formatLongDate(on, language);
          const project = projects.find(({ slug }) => slug === event.projectSlug)?.name;
          const planting = startsSeedling(event) && [event.species, project].filter(Boolean).join('\u00a0· ');
          return (
            <Moment
              key={index}
              {...LOOKS[kind]}
              when={day}
              title={t(`timeline.${kind}`)}
              photo={
                photoUrl && (
                  <LeafImage picture={{ src: photoUrl, alt: t('timeline.photoAlt', { day }) }} ratio="1" />
                )
              }
            >
              {planting && <Detail>{planting}</Detail>}
              {!!heightCm && (
                <Detail>
                  <VisuallyHidden>{t('timeline.height')} </VisuallyHidden>
                  <b>{formatHeight(heightCm)}</b>{' '}
                  {gainCm > 0 && t('timeline.gain', { height: formatHeight(gainCm) })}
                </Detail>
              )}
            </Moment>
          );
        })}
        {isInQueue(tree) && (
          <Moment
            icon={Hourglass}
            knot="sand"
            when={t('timeline.next')}
            title={t(statusOf(tree) === 'waiting' ? 'timeline.toPlant' : 'timeline.toReplace')}
          />
        )}
      </Line>
    </Section>
  );
}
