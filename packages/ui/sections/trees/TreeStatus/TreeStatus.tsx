import type { PlantForm } from '@arbolitos/domain/content/species.ts';
import type { TreeProject } from '@arbolitos/domain/content/treeProject.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import {
  eventsOf,
  formatHeight,
  isInQueue,
  isStanding,
  measuresOf,
  portraitOf,
  statusOf,
} from '@arbolitos/domain/life/story.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { space } from '../../../tokens/tokens.ts';
import { SurvivalNote } from '../SurvivalNote/SurvivalNote.tsx';
import { Growth } from './Growth.tsx';
import { Season } from './Season.tsx';

export interface TreeStatusProps {
  /** The tree, as anyone with its ID may see it. */
  tree: PublicTree;
  /** Its project, for the season of a tree that waits. */
  project?: TreeProject;
  /** The kind of plant that the growth chart draws. */
  form?: PlantForm;
}

const Root = styled(Section)`
  padding-top: calc(${space.section} * 0.6);
`;

/** The paragraph under the headline: only what the records say. */
function useAccount(tree: PublicTree): string {
  const { t } = useTranslation('treeStory');
  const { t: trees } = useTranslation('trees');
  const language = useLanguage();
  const dayOf = (on: string): string => formatLongDate(on, language);
  const status = statusOf(tree);
  const seenOn = tree.life?.seenOn;
  const [first, ...later] = status === 'alive' ? measuresOf(tree) : [];
  const last = later[later.length - 1] ?? first;
  const gain = first && last ? last.heightCm - first.heightCm : 0;
  const needsDay = status === 'alive' || status === 'not_found';
  // Without its life, nothing is known of visits.
  const isKnown = needsDay ? seenOn : status !== 'planted' || tree.life;

  return [
    isStanding(tree) && eventsOf(tree).some(({ kind }) => kind === 'replanted') && t('status.replacement'),
    status === 'planted' && tree.plantedOn && t('status.planted.since', { day: dayOf(tree.plantedOn) }),
    isKnown && t(`status.${status}.text`, { day: seenOn && dayOf(seenOn) }),
    first && gain > 0 && t('growth.grown', { height: formatHeight(gain), day: dayOf(first.on) }),
    last && gain <= 0 && t('growth.measured', { height: formatHeight(last.heightCm), day: dayOf(last.on) }),
    tree.withPhoto &&
      !portraitOf(tree) &&
      ['waiting', 'planted', 'alive'].includes(status) &&
      trees('tree.photoToCome'),
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * How a tree is doing, in honest words, beside its growth, its planting's survival or its season. A tree that nobody saw is never called alive.
 *
 * **Use something else** for all that happened to it: `TreeTimeline`.
 *
 * **Keyboard and screen readers:** a level 2 heading and plain text. The growth chart is a list of heights and months.
 */
export function TreeStatus({ tree, project, form }: TreeStatusProps): ReactElement {
  const { t } = useTranslation('treeStory');
  const account = useAccount(tree);
  const status = statusOf(tree);
  const measures = measuresOf(tree);

  function evidence(): ReactNode {
    if (status === 'alive') return measures.length > 1 && <Growth measures={measures} form={form} />;
    if (isInQueue(tree))
      return (
        !!project?.plantingMonths?.length && <Season project={project.name} months={project.plantingMonths} />
      );
    return (
      tree.life &&
      (status === 'planted' || status === 'not_found') && (
        <Panel>
          <h3>{t('status.planting')}</h3>
          <SurvivalNote survival={tree.life.survival} />
        </Panel>
      )
    );
  }

  const aside = evidence();
  const words = (
    <SectionHeading eyebrow={t('status.eyebrow')} title={t(`status.${status}.title`)} intro={account} />
  );
  return (
    <Root>
      {aside ? (
        <Split>
          {words}
          {aside}
        </Split>
      ) : (
        words
      )}
    </Root>
  );
}
