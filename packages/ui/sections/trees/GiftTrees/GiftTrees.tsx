import type { SiteLinks } from '@arbolitos/domain/content/donate.ts';
import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type { Answer, GiftPage, PublicTree } from '@arbolitos/domain/donations/api.ts';
import { giftPath } from '@arbolitos/domain/donations/links.ts';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useFailureText } from '../../../hooks/useFailureText.ts';
import { useOrigin } from '../../../hooks/useOrigin.ts';
import { useProjectLink } from '../../../hooks/useProjectLink.tsx';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { eyebrow, leafShape } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, radius, size, space } from '../../../tokens/tokens.ts';
import { ShareLink } from '../ShareLink/ShareLink.tsx';
import { TreesWhere } from '../TreesWhere/TreesWhere.tsx';
import { TreeGrid } from '../TreeGrid/TreeGrid.tsx';

export interface GiftTreesProps extends SiteLinks {
  /** The gift, with its first trees, and the token in its public address. */
  gift: GiftPage & { giftToken: string };
  /** Gives the trees that follow the first `offset`. */
  onLoadMore: (offset: number) => Promise<Answer<GiftPage>>;
}

const Centred = styled(Stack)`
  justify-items: center;
  text-align: center;

  > * {
    justify-content: center;
    max-width: 100%;
  }
`;

const Tag = styled(Panel)`
  ${leafShape}
  width: 100%;
  max-width: ${size.text};
  margin-inline: auto;
  text-align: center;

  small {
    ${eyebrow}
    display: block;
  }
  b {
    font: 600 ${fontSize.title} / 1.15 ${font.display};
  }
  h2 {
    color: ${tone.accent};
  }
`;

const NoTrees = styled(Notice)`
  justify-self: center;
`;

const Progress = styled.div`
  height: ${space[2]};
  margin-bottom: ${space[2]};
  border-radius: ${radius.pill};
  background: ${tone.line};

  > div {
    height: 100%;
    border-radius: inherit;
    background: ${tone.accent};
  }
`;

/**
 * A gift as its receiver sees it: the dedication, the trees and their map, with no amount and nothing about the donor.
 *
 * **Use something else** for the donor's own view: `DonationReceipt`.
 *
 * **Keyboard and screen readers:** after "see more", focus moves to the first of the new trees.
 */
export function GiftTrees({ gift, onLoadMore, projects, origin }: GiftTreesProps): ReactElement {
  const { t } = useTranslation('trees');
  const site = useOrigin(origin);
  const { t: giving } = useTranslation('giving');
  const { t: common } = useTranslation('common');
  const language = useLanguage();
  const failureText = useFailureText();
  const project = useProjectLink(projects, gift.projectSlug);
  const { run, isBusy, failure } = useAsync<GiftPage>();
  const [more, setMore] = useState<{ trees: PublicTree[]; total: number; firstNew: number }>();
  const trees = more?.trees ?? gift.trees;
  const total = more?.total ?? gift.treeCount;

  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (more) list.current?.querySelectorAll('a')[more.firstNew]?.focus();
  }, [more]);

  const loadMore = async (): Promise<void> => {
    const page = await run(() => dataOf(onLoadMore(trees.length)));
    if (!page) return;
    // A tree that is planted between two pages can change places.
    const added = page.trees.filter(({ id }) => !trees.some((tree) => tree.id === id));
    setMore({ trees: [...trees, ...added], total: page.treeCount, firstNew: trees.length });
  };

  const dedication = gift.dedication && (
    <p>
      <small>{t('gift.dedication')}</small> <b>{gift.dedication}</b>
    </p>
  );
  const destination = project && (
    <p>
      {t('gift.project')} {project}
    </p>
  );

  // An amount below the price of a tree is a gift all the same.
  if (total === 0) {
    return (
      <Stack $gap={6}>
        {dedication && (
          <Tag $surface="forest">
            {dedication}
            {destination}
          </Tag>
        )}
        <NoTrees>{t('gift.empty')}</NoTrees>
      </Stack>
    );
  }
  return (
    <Stack $gap={6}>
      <Tag $surface="forest">
        {dedication}
        <h2>{giving('trees', { count: total })}</h2>
        {destination}
        <div>
          <Progress>
            <div style={{ width: `${(100 * gift.plantedCount) / gift.treeCount}%` }} />
          </Progress>
          {t('gift.planted', { planted: gift.plantedCount, total })}
        </div>
      </Tag>
      <Centred>
        <ShareLink url={site + giftPath(language, gift.giftToken)} subject="gift" />
      </Centred>
      <TreesWhere title={t('map.gift')} trees={gift.map} projects={projects} />
      <div ref={list}>
        <TreeGrid trees={trees} />
      </div>
      {trees.length < total && (
        <Centred $gap={3}>
          <p>{t('gift.shown', { shown: trees.length, total })}</p>
          {failure && <Notice variant="error">{failureText(failure)}</Notice>}
          <Button variant="outline" aria-disabled={isBusy} onClick={loadMore}>
            {isBusy ? common('loading') : t('gift.more')}
          </Button>
        </Centred>
      )}
    </Stack>
  );
}
