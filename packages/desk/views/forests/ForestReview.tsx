import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { ForestPanelProps } from './panelProps.ts';

const Words = styled.blockquote`
  max-width: ${size.text};
  margin: 0;
  padding-left: ${space[4]};
  border-left: 3px solid ${tone.accent};
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

/** All that a personal forest's owner wrote, and staff's verdict on exactly that. */
export function ForestReview({ forests, forest }: ForestPanelProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const { id, title, story, language, isListed, isHidden, awaitsReview } = forest;
  const refusals = { changed_meanwhile: t('review.changed') };
  const standing = isListed ? 'isApproved' : 'isUnlisted';
  return (
    <Panel $dense>
      <h2>{t('review.title')}</h2>
      <Words lang={language}>
        <b>{title}</b>
        {story && <p>{story}</p>}
      </Words>
      {!isHidden && <Help>{t(`review.${awaitsReview ? 'waiting' : standing}`)}</Help>}
      <Actions>
        {!isListed && !isHidden && (
          <DeskAction
            variant={awaitsReview ? 'primary' : 'outline'}
            icon={<Check />}
            label={t('review.approve')}
            run={() => forests.review(id, true, { title, story })}
            refusals={refusals}
            done={t('review.approved')}
          />
        )}
        {(isListed || awaitsReview) && (
          <DeskAction
            label={t(isListed ? 'review.withdraw' : 'review.leave')}
            run={() => forests.review(id, false, { title, story })}
            refusals={refusals}
            done={t('review.left')}
          />
        )}
      </Actions>
    </Panel>
  );
}
